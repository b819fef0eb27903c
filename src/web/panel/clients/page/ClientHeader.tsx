import { ArrowLeftOutlined, WarningFilled } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Temporal } from 'temporal-polyfill';
import type { Client } from '../../../../shared/contract/clients.ts';
import { fullName } from '../../../../shared/names.ts';
import { dotted } from '../../../../shared/words.ts';
import { PainFlag } from '../../adherence/PainFlag.tsx';
import { ClientBalance } from '../../billing/ClientBalance.tsx';
import { PhoneLink } from '../../ui/PhoneLink.tsx';
import { useFormat } from '../../ui/me.ts';
import { useToday } from '../../ui/use-today.ts';
import { ClientMarks } from '../ClientMarks.tsx';
import { MailLink } from '../ReachLinks.tsx';
import { ClientActions } from './ClientActions.tsx';
import { NextAppointment, SessionsLeft } from './Outlook.tsx';
import styles from './page.module.css';
import { VisitToSettle } from './VisitToSettle.tsx';

/** Lets what is sticky in a tab, and what gets the focus, stay clear of the header. */
function publishHeight(header: HTMLElement | null): (() => void) | undefined {
  if (!header) return undefined;
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => {
    style.setProperty('--kh-client-header', `${header.offsetHeight}px`);
    style.scrollPaddingTop = `${header.offsetHeight + 8}px`;
  });
  observer.observe(header);
  return () => {
    observer.disconnect();
    style.removeProperty('--kh-client-header');
    style.scrollPaddingTop = '';
  };
}

export function ClientHeader({ client }: { client: Client }): ReactNode {
  const { title, dateOfBirth, deceased, preferredName, pronouns, phone, email, medicalAlerts } =
    client;
  const format = useFormat();
  const today = Temporal.PlainDate.from(useToday());
  const age =
    dateOfBirth && !deceased && `Age ${today.since(dateOfBirth, { largestUnit: 'years' }).years}`;
  const personal = dotted(
    age,
    dateOfBirth && format.date(dateOfBirth),
    preferredName && `Goes by ${preferredName}`,
    pronouns,
  );

  return (
    <div ref={publishHeight} className={styles.header}>
      <div className={styles.top}>
        <Link to="/clients" aria-label="Clients" className={styles.back}>
          <ArrowLeftOutlined aria-hidden />
        </Link>
        <div className={styles.who}>
          <h1>{[title, fullName(client)].filter(Boolean).join(' ')}</h1>
          <span className={styles.marks}>
            <ClientMarks client={client} />
          </span>
        </div>
        {!client.erasedAt && <ClientActions client={client} />}
      </div>
      <div className={styles.glance}>
        {personal && <span className="muted">{personal}</span>}
        {phone && <PhoneLink phone={phone} />}
        {email && (
          <span className={phone ? styles.wideOnly : undefined}>
            <MailLink email={email} />
          </span>
        )}
        {client.erasedAt ? (
          <span className="muted">
            Erased on {format.date(client.erasedAt)}. Only past appointments and the accounts
            remain.
          </span>
        ) : (
          <NextAppointment client={client} />
        )}
        <SessionsLeft client={client} />
        <ClientBalance client={client} />
        <VisitToSettle clientId={client.id} />
      </div>
      {medicalAlerts && (
        <div role="note" className={styles.alerts} tabIndex={0}>
          <WarningFilled aria-hidden /> Medical alert: {medicalAlerts.replace(/\s*\n\s*/g, ' · ')}
        </div>
      )}
      <PainFlag clientId={client.id} />
    </div>
  );
}
