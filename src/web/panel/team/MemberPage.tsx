import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { readMember } from '../../../shared/contract/team.ts';
import { fullName, ROLE_NAMES } from '../../../shared/names.ts';
import { useApi } from '../../lib/use-api.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Page } from '../ui/Page.tsx';
import { Access } from './Access.tsx';
import { Decision } from './Decision.tsx';
import { Schedule } from './hours/Schedule.tsx';
import { MemberDetails } from './MemberDetails.tsx';
import { MemberStatus } from './MemberStatus.tsx';
import { OfferedServices } from './OfferedServices.tsx';
import { TEAM_LISTS } from './words.ts';

export default function MemberPage(): ReactNode {
  const { practitionerId, staffId, managerId } = useParams();
  const query = useApi(readMember, { id: practitionerId ?? staffId ?? managerId ?? '' });
  const member = query.data;
  const role = member?.role ?? (staffId ? 'STAFF' : managerId ? 'MANAGER' : 'PRACTITIONER');
  return (
    <Page
      title={ROLE_NAMES[role]}
      back={{ to: TEAM_LISTS[role].path, label: TEAM_LISTS[role].title }}
      heading={member && fullName(member)}
      subtitle={
        member && (
          <>
            {member.email} <MemberStatus member={member} />
          </>
        )
      }
      actions={member && member.approvalStatus !== 'APPROVED' && <Decision member={member} />}
      narrow
    >
      <Loaded query={query}>
        {(member) => (
          <div key={member.id}>
            <MemberDetails member={member} />
            {role === 'PRACTITIONER' && member.approvalStatus === 'APPROVED' && (
              <>
                <Schedule practitionerId={member.id} />
                <OfferedServices practitionerId={member.id} />
              </>
            )}
            {member.approvalStatus === 'APPROVED' && <Access member={member} />}
          </div>
        )}
      </Loaded>
    </Page>
  );
}
