import type { ReactNode } from 'react';
import type { Note } from '../../../shared/contract/notes.ts';
import type { Format } from '../../../shared/format.ts';
import { isBlank, signatureOf, writtenParts } from '../../../shared/note-rules.ts';
import { dotted } from '../../../shared/words.ts';
import { BodyChart } from './body-chart/BodyChart.tsx';
import { useFormat } from '../ui/me.ts';
import styles from './notes.module.css';

export function aboutNote(
  { date, authorName, begunByName, serviceName, caseComplaint }: Note,
  format: Format,
): string {
  return dotted(
    format.date(date),
    authorName,
    begunByName && `Begun by ${begunByName}`,
    serviceName,
    caseComplaint,
  );
}

/** A note to be read. A `brief` one has its sections cut short, and no chart. */
export function NoteText({ note, brief }: { note: Note; brief?: boolean }): ReactNode {
  const format = useFormat();
  if (isBlank(note)) return <p className="muted">Nothing has been written yet.</p>;
  return (
    <div className={styles.note}>
      <div className={styles.columns}>
        <div className={brief ? styles.brief : undefined}>
          {writtenParts(note).map(({ heading, text }, index) => (
            <div key={index}>
              {heading && <h3 className={styles.heading}>{heading}</h3>}
              <p className={styles.text}>{text}</p>
            </div>
          ))}
          {note.signedAt && !brief && (
            <div className="muted">{signatureOf(note, format.dateTime(note.signedAt))}</div>
          )}
          {note.amendments.map(({ id, authorName, createdAt, text }) => (
            <div key={id} className={styles.amendment}>
              <h3 className={styles.heading}>
                Amendment by {authorName} on {format.dateTime(createdAt)}
              </h3>
              <p className={styles.text}>{text}</p>
            </div>
          ))}
        </div>
        {note.marks.length > 0 && !brief && <BodyChart marks={note.marks} />}
      </div>
    </div>
  );
}
