import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { TimelineEntry } from '../../../../shared/contract/timeline.ts';
import { dotted } from '../../../../shared/words.ts';
import { useFormat } from '../../ui/me.ts';
import { RowButton } from '../../ui/RowButton.tsx';
import { StatusTag } from '../../ui/StatusTag.tsx';
import shared from '../clients.module.css';
import { PLACES } from './places.ts';
import styles from './timeline.module.css';

interface Props {
  entries: TimelineEntry[];
  onOpenAppointment: (id: string) => void;
}

export function Entries({ entries, onOpenAppointment }: Props): ReactNode {
  const format = useFormat();
  const days = [...new Set(entries.map(({ when }) => format.date(when)))];
  return days.map((day) => (
    <div key={day} className={styles.day}>
      <h3>{day}</h3>
      <ol>
        {entries
          .filter(({ when }) => format.date(when) === day)
          .map((entry, index) => (
            <Entry key={index} entry={entry} onOpen={() => onOpenAppointment(entry.subjectId)} />
          ))}
      </ol>
    </div>
  ));
}

function Entry({ entry, onOpen }: { entry: TimelineEntry; onOpen: () => void }): ReactNode {
  const { kind, subjectId, when, title, detail, flag } = entry;
  const format = useFormat();
  const { Icon, path } = PLACES[kind];
  return (
    <li className={styles.entry} data-kind={kind}>
      <span className={styles.icon}>
        <Icon aria-hidden />
      </span>
      <div>
        {path ? (
          <Link to={path(subjectId)} className={shared.name}>
            {title}
          </Link>
        ) : (
          <RowButton onClick={onOpen}>{title}</RowButton>
        )}{' '}
        {flag && <StatusTag tone="warning">{flag}</StatusTag>}
        <div className="muted">{dotted(when.includes('T') && format.time(when), detail)}</div>
      </div>
    </li>
  );
}
