import type { ReactNode } from 'react';
import { doneInWords } from '../../../shared/adherence/words.ts';
import type { SessionLog } from '../../../shared/contract/adherence.ts';
import { dosageInWords } from '../../../shared/dosage.ts';
import { counted, dotted } from '../../../shared/words.ts';
import { useFormat } from '../ui/me.ts';
import { StatusTag } from '../ui/StatusTag.tsx';
import styles from './adherence.module.css';

/** One line, which opens to what was done against what was prescribed then. */
export function Session({ log }: { log: SessionLog }): ReactNode {
  const { doneAt, exercises, pain, flagged, comment, sentBy, versionNumber } = log;
  const format = useFormat();
  const sets = exercises.reduce((sum, { prescribed }) => sum + (prescribed.sets ?? 1), 0);
  const done = exercises.reduce((sum, { setsDone = 0 }) => sum + setsDone, 0);
  const skipped = exercises.filter((exercise) => exercise.skipped).length;
  return (
    <li>
      <details>
        <summary>
          <strong>{format.dateTime(doneAt)}</strong>{' '}
          <span className="muted">
            {dotted(`${done} of ${counted(sets, 'set')}`, skipped > 0 && `${skipped} skipped`)}
          </span>{' '}
          {pain !== null && (
            <StatusTag tone={flagged ? 'warning' : 'neutral'}>
              {dotted(`Pain ${pain}/10`, flagged && 'flagged')}
            </StatusTag>
          )}
        </summary>
        <table>
          <thead>
            <tr>
              <th scope="col">Exercise</th>
              <th scope="col">Prescribed in version {versionNumber}</th>
              <th scope="col">Done</th>
            </tr>
          </thead>
          <tbody>
            {exercises.map(({ name, prescribed, ...logged }) => (
              <tr key={logged.position}>
                <th scope="row">{name}</th>
                <td>
                  {dosageInWords({ ...prescribed, weekdays: undefined, timesPerDay: undefined })}
                </td>
                <td data-short={(logged.setsDone ?? 0) < (prescribed.sets ?? 1)}>
                  {doneInWords(logged, prescribed)}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {sentBy && <div className="muted">Sent by {sentBy}</div>}
      </details>
      {comment && <blockquote className={styles.comment}>{comment}</blockquote>}
    </li>
  );
}
