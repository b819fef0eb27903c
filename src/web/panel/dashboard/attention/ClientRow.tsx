import type { ReactNode } from 'react';
import type { AttentionRow } from '../../../../shared/contract/attention.ts';
import { dotted } from '../../../../shared/words.ts';
import { useClinicTime, useNow } from '../../calendar/diary/use-clinic-time.ts';
import { ClientLink } from '../../clients/ClientLink.tsx';
import { useFormat } from '../../ui/me.ts';
import { PhoneLink } from '../../ui/PhoneLink.tsx';
import { StatusTag } from '../../ui/StatusTag.tsx';
import styles from './attention.module.css';
import type { Dialog } from './AttentionDialog.tsx';
import { KINDS, quoteOf, reasonInWords } from './reason-words.ts';
import { ReasonActions } from './ReasonActions.tsx';
import { SnoozeButton } from './SnoozeButton.tsx';

interface Props {
  row: AttentionRow;
  open: (dialog: Dialog) => void;
}

export function ClientRow({ row, open }: Props): ReactNode {
  const { clientId, clientName, phone, colleague, wakesOn, reasons } = row;
  const time = useClinicTime();
  const reader = { format: useFormat(), today: useNow().date, zone: time.zone };
  const standing = dotted(
    colleague && (colleague.isAway ? `For ${colleague.name}, who is away` : colleague.name),
    wakesOn && `Snoozed until ${time.day(wakesOn)}`,
  );

  return (
    <li className={styles.row}>
      <div className={styles.head}>
        <div className={styles.who}>
          <ClientLink id={clientId}>{clientName}</ClientLink>
          {phone && <PhoneLink phone={phone} />}
          {standing && <span className="muted">{standing}</span>}
        </div>
        <SnoozeButton row={row} />
      </div>
      {reasons.map((reason, index) => {
        const [matter, context] = reasonInWords(reason, reader);
        const { name, tone } = KINDS[reason.kind];
        const quote = quoteOf(reason);
        return (
          <div key={`${reason.kind} ${index}`} className={styles.reason}>
            <div className={styles.kind}>
              <StatusTag tone={tone}>{name}</StatusTag>
            </div>
            <div className={styles.words}>
              {matter}
              {context && <span className="muted"> · {context}</span>}
              {quote && <blockquote>{quote}</blockquote>}
            </div>
            <div className={styles.actions}>
              <ReasonActions row={row} reason={reason} open={open} />
            </div>
          </div>
        );
      })}
    </li>
  );
}
