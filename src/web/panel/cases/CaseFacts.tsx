import type { ReactNode } from 'react';
import type { Case } from '../../../shared/contract/cases.ts';
import { useFormat } from '../ui/me.ts';
import styles from './cases.module.css';
import { Usage } from './Usage.tsx';

export function CaseFacts({ of }: { of: Case }): ReactNode {
  const format = useFormat();
  const facts = Object.entries({
    'Referred by': of.referrerName,
    Payer: of.payerName ?? 'The client',
    Authorisation: of.authorisationNumber,
    'Client’s share': of.payerId && `${format.money(of.clientShare ?? 0)} a visit`,
    Expires: of.expiresOn && format.date(of.expiresOn),
  }).filter(([, value]) => value);

  return (
    <div className={styles.facts}>
      <div className={styles.usages}>
        <Usage
          name="Sessions"
          used={of.sessionsUsed}
          booked={of.sessionsBooked}
          cap={of.sessionCap}
        />
        {(of.payerId ?? of.moneyCap) && (
          <Usage
            name={of.payerId ? 'Payer’s part' : 'Money'}
            used={of.moneyUsed}
            booked={of.moneyBooked}
            cap={of.moneyCap}
            show={format.money}
          />
        )}
      </div>
      <dl>
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt className="muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
