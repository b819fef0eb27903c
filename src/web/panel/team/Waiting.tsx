import type { ReactNode } from 'react';
import { listTeam } from '../../../shared/contract/team.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { fullName } from '../../../shared/names.ts';
import type { Role } from '../../../shared/permissions.ts';
import { useApi } from '../../lib/use-api.ts';
import { Row, Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';
import { Decision } from './Decision.tsx';
import { TEAM_LISTS } from './words.ts';

/** Those who await approval, in one role or in any. Nothing, if nobody does. */
export function Waiting({ role }: { role?: Role }): ReactNode {
  const { data } = useApi(listTeam, {
    role,
    approvalStatus: 'PENDING',
    active: true,
    pageSize: LIMITS.pageSize,
  });
  if (!data?.total) return null;
  return (
    <Section
      title="Awaiting approval"
      description="They signed up with the join code. Check the address: anyone can type a name."
    >
      <Rows>
        {data.items.map((member) => (
          <Row
            key={member.id}
            name={fullName(member)}
            detail={`${member.email} · as a ${TEAM_LISTS[member.role].one}`}
          >
            <Decision member={member} />
          </Row>
        ))}
      </Rows>
    </Section>
  );
}
