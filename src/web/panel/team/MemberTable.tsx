import { Segmented, type TableColumnsType } from 'antd';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { listTeam, type Member } from '../../../shared/contract/team.ts';
import { fullName } from '../../../shared/names.ts';
import type { Role } from '../../../shared/permissions.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { DataList } from '../ui/DataList.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { useList } from '../ui/use-list.ts';
import { MemberAvatar } from './MemberAvatar.tsx';
import { MemberStatus } from './MemberStatus.tsx';
import styles from './team.module.css';
import { pathOf } from './words.ts';

const SHOWN = [
  { value: 'active', label: 'Active', filters: { active: true, approvalStatus: 'APPROVED' } },
  { value: 'deactivated', label: 'Deactivated', filters: { active: false } },
  { value: 'rejected', label: 'Rejected', filters: { approvalStatus: 'REJECTED' } },
] as const;

const COLUMNS: TableColumnsType<Member> = [
  {
    title: 'Name',
    render: (_, member) => (
      <div className={styles.person}>
        <MemberAvatar member={member} />
        <div>
          <Link to={pathOf(member)}>{fullName(member)}</Link>
          <div className="muted">{member.title}</div>
        </div>
      </div>
    ),
  },
  { title: 'E-mail', dataIndex: 'email', responsive: ['md'] },
  {
    title: 'Two-factor',
    render: (_, { hasTwoFactor }) => (hasTwoFactor ? 'On' : 'Off'),
    responsive: ['lg'],
  },
  { title: 'Status', render: (_, member) => <MemberStatus member={member} /> },
];

/** `empty` says how to get the first one. */
export function MemberTable({ role, empty }: { role: Role; empty?: ReactNode }): ReactNode {
  const navigate = useNavigate();
  const [{ show }, setFilters] = useUrlState({ show: 'active' });
  const shown = SHOWN.find(({ value }) => value === show) ?? SHOWN[0];
  const list = useList(listTeam, { role, ...shown.filters });
  return (
    <DataList
      list={list}
      columns={COLUMNS}
      searchLabel="Search by name or e-mail"
      filters={
        <Segmented
          aria-label="Show"
          options={SHOWN.map(({ value, label }) => ({ value, label }))}
          value={shown.value}
          onChange={(value) => setFilters({ show: value })}
        />
      }
      empty={
        shown.value === 'active' ? empty : <EmptyState title={`Nobody has been ${shown.value}`} />
      }
      onOpen={(member) => void navigate(pathOf(member))}
    />
  );
}
