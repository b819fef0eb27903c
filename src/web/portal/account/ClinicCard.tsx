import type { ReactNode } from 'react';
import { phoneHref } from '../../lib/phone-href.ts';
import { Card } from '../ui/Card.tsx';
import { useClinic } from '../ui/context.ts';
import { Notice } from '../ui/Notice.tsx';
import styles from './account.module.css';

export function ClinicCard(): ReactNode {
  const { name, address, phone, email } = useClinic();
  return (
    <Card title={name}>
      <Notice tone="warning">
        <strong>Nobody watches this portal for emergencies.</strong> If you need help now, call your
        emergency number. If something worries you and cannot wait, call the clinic, or your doctor
        when it is closed.
      </Notice>
      {address && <p className={styles.lines}>{address}</p>}
      {phone && (
        <a className={styles.reach} href={phoneHref(phone)}>
          Call {phone}
        </a>
      )}
      {email && (
        <a className={styles.reach} href={`mailto:${email}`}>
          {email}
        </a>
      )}
    </Card>
  );
}
