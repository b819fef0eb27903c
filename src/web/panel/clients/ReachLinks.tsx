import type { ReactNode } from 'react';
import { PhoneLink } from '../ui/PhoneLink.tsx';
import styles from './clients.module.css';

export function MailLink({ email }: { email: string }): ReactNode {
  return (
    <a className={styles.mail} href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>
      {email}
    </a>
  );
}

/** Whichever of the two someone has. */
export function ReachLinks({
  phone,
  email,
}: {
  phone: string | null;
  email: string | null;
}): ReactNode {
  return (
    <span className={styles.reach}>
      {phone && <PhoneLink phone={phone} />}
      {email && <MailLink email={email} />}
    </span>
  );
}
