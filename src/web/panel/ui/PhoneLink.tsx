import type { ReactNode } from 'react';
import { formatPhone } from '../../lib/format-phone.ts';
import { phoneHref } from '../../lib/phone-href.ts';
import { useMe } from './me.ts';
import styles from '../calendar/card/card.module.css';

export function PhoneLink({ phone }: { phone: string | null }): ReactNode {
  const { country } = useMe().clinic;
  if (!phone) return <span className="muted">No phone number</span>;
  return (
    <a href={phoneHref(phone)} className={styles.phone}>
      {formatPhone(phone, country)}
    </a>
  );
}
