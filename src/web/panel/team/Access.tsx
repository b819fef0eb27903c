import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { requireNewPassword, resetTwoFactor } from '../../../shared/contract/account.ts';
import type { Member } from '../../../shared/contract/team.ts';
import { fullName } from '../../../shared/names.ts';
import { act } from '../../lib/use-action.ts';
import { confirm } from '../ui/confirm.ts';
import { useMe } from '../ui/me.ts';
import { Row, Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';
import { Deactivation } from './Deactivation.tsx';
import { Restrictions } from './Restrictions.tsx';
import { isOnTeam } from './words.ts';

export function Access({ member }: { member: Member }): ReactNode {
  const { id, hasTwoFactor } = member;
  const isColleague = useMe().email !== member.email && isOnTeam(member);
  const askForPassword = (): void =>
    confirm({
      title: `Require a new password of ${fullName(member)}?`,
      text: 'They are signed out of this clinic, and set a new one at their next login.',
      action: () => act(requireNewPassword, { id }),
    });
  const askForReset = (): void =>
    confirm({
      title: `Reset the two-factor of ${fullName(member)}?`,
      text: 'Their password alone then lets them in. Be sure that it is really they who asked.',
      danger: true,
      action: () => act(resetTwoFactor, { id }),
    });

  return (
    <Section
      title="Access"
      actions={<Link to={`/account/clinic-details/audit-log?actorId=${id}`}>Their activity</Link>}
    >
      <Rows>
        {isColleague && (
          <Row name="Password" detail="If someone else may know it.">
            <Button onClick={askForPassword}>Require a new password</Button>
          </Row>
        )}
        {isColleague && hasTwoFactor && (
          <Row
            name="Two-factor is on"
            detail="If they have lost both their phone and their recovery codes."
          >
            <Button onClick={askForReset}>Reset two-factor</Button>
          </Row>
        )}
        {member.role === 'PRACTITIONER' && <Restrictions member={member} />}
        <Deactivation member={member} />
      </Rows>
    </Section>
  );
}
