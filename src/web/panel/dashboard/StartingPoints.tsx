import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useMe } from '../ui/me.ts';
import { useOtherMemberships } from '../ui/use-other-memberships.ts';
import styles from './dashboard.module.css';

const FOR_MANAGER = [
  {
    path: '/team-management/practitioners',
    title: 'Practitioners',
    text: 'Invite and approve them, and set their hours.',
  },
  {
    path: '/team-management/staff',
    title: 'Staff',
    text: 'Invite and approve those who run the front desk.',
  },
  {
    path: '/account/clinic-details',
    title: 'Clinic details',
    text: 'Address, rooms, closed days, rules and the join code.',
  },
];

const FOR_FRONT_DESK = [
  { path: '/calendar', title: 'Calendar', text: 'See today, and book, move or cancel.' },
  { path: '/clients', title: 'Clients', text: 'Find someone, or add them.' },
  {
    path: '/appointments/services',
    title: 'Services',
    text: 'What the clinic offers, for how long and at what price.',
  },
  {
    path: '/clients/import',
    title: 'Import clients',
    text: 'Bring your list from a spreadsheet or another system.',
  },
];

export function StartingPoints(): ReactNode {
  const { role, clinic } = useMe();
  const otherRolesHere = useOtherMemberships().filter(({ clinicId }) => clinicId === clinic.id);
  return (
    <div className={styles.tiles}>
      {(role === 'MANAGER' ? FOR_MANAGER : FOR_FRONT_DESK).map(({ path, title, text }) => (
        <Link key={path} to={path} className={styles.tile}>
          <strong>{title}</strong>
          <span>{text}</span>
        </Link>
      ))}
      {otherRolesHere.map(({ id, name, role: other, enter }) => (
        <button key={id} type="button" className={styles.tile} onClick={() => enter('/')}>
          <strong>Switch to {name}</strong>
          <span>
            {other === 'MANAGER'
              ? 'For the team and the clinic’s details.'
              : 'For the calendar and the clients.'}
          </span>
        </button>
      ))}
    </div>
  );
}
