import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Role } from '../../../shared/permissions.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Page } from '../ui/Page.tsx';
import { Invitations } from './Invitations.tsx';
import { InviteButton } from './InviteButton.tsx';
import { MemberTable } from './MemberTable.tsx';
import styles from './team.module.css';
import { Waiting } from './Waiting.tsx';
import { TEAM_LISTS } from './words.ts';

interface Props {
  role: Role;
  subtitle: string;
  /** Sections beneath the list. */
  children?: ReactNode;
}

export function TeamList({ role, subtitle, children }: Props): ReactNode {
  const { title } = TEAM_LISTS[role];
  const empty = (
    <EmptyState title={`No ${title.toLowerCase()} yet`} actions={<InviteButton role={role} />}>
      Invite them by e-mail, or give them the{' '}
      <Link to="/account/clinic-details" style={{ textDecoration: 'underline' }}>
        join code
      </Link>{' '}
      to sign up with.
    </EmptyState>
  );
  return (
    <Page title={title} subtitle={subtitle} actions={<InviteButton role={role} />}>
      <Waiting role={role} />
      <MemberTable role={role} empty={empty} />
      <div className={styles.below}>
        <Invitations role={role} />
        {children}
      </div>
    </Page>
  );
}
