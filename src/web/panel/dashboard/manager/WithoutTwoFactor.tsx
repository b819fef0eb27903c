import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Member } from '../../../../shared/contract/team.ts';
import { fullName, ROLE_NAMES } from '../../../../shared/names.ts';
import { pathOf } from '../../team/words.ts';
import { useMe } from '../../ui/me.ts';
import { Section } from '../../ui/Section.tsx';
import styles from '../dashboard.module.css';
import { ShortList } from '../ShortList.tsx';
import { lacksTwoFactor, peopleAmong } from './people.ts';

export function WithoutTwoFactor({ members }: { members: Member[] }): ReactNode {
  const me = useMe();
  const lacking = peopleAmong(members).filter(lacksTwoFactor);
  const rule = <Link to="/account/clinic-details?tab=security">Require it</Link>;

  function row(roles: Member[]): ReactNode {
    const member = roles[0]!;
    const isMe = member.email === me.email;
    return (
      <li key={member.id} className={styles.person}>
        <Link to={isMe ? '/account' : pathOf(member)}>
          {fullName(member)}
          {isMe && ' (you)'}
        </Link>
        <span className="muted">{roles.map(({ role }) => ROLE_NAMES[role]).join(', ')}</span>
      </li>
    );
  }
  return (
    <Section title="Without two-factor" actions={lacking.length > 0 && rule}>
      <ShortList most={6} empty="Everyone logs in with a code as well as a password.">
        {lacking.map(row)}
      </ShortList>
    </Section>
  );
}
