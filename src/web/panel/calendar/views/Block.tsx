import type { ReactNode } from 'react';
import { dotted } from '../../../../shared/words.ts';
import { describe } from '../diary/describe.ts';
import { soleAttendee, type Entry } from '../diary/entries.ts';
import { minutesTall } from '../grid/elements.ts';
import styles from './block.module.css';
import { isLesser, Marks } from './Marks.tsx';

const TWO_LINES_PIXELS = 34;

interface Props {
  entry: Entry;
  start: string;
  /** The column is a room, so the block says with whom in place of where. */
  inRoom: boolean;
  pixelsPerMinute: number;
}

/** What an entry looks like in the grid. The name comes first, and gets the room it needs. */
export function Block({ entry, start, inRoom, pixelsPerMinute }: Props): ReactNode {
  const { session } = entry;
  const { title, detail, marks } = describe(entry);
  const mainMarks = Math.min(marks.filter((mark) => !isLesser(mark)).length, 2);
  const isOneLine = (entry.end - entry.start) * pixelsPerMinute < TWO_LINES_PIXELS;
  const buffer = (side: string, minutes = 0): ReactNode =>
    session?.live &&
    minutes > 0 && (
      <span className={styles.buffer} style={{ height: minutesTall(minutes) }} data-buffer={side} />
    );

  return (
    <span
      className={styles.block}
      style={{ '--colour': session?.colour }}
      data-kind={session ? (session.live ? 'live' : 'freed') : 'time off'}
      data-status={session && soleAttendee(session)?.status}
      data-one-line={isOneLine || undefined}
      data-squeezed={session?.squeezeIn || undefined}
    >
      {buffer('before', session?.bufferBeforeMinutes)}
      <span className={styles.frame}>
        <span className={styles.text}>
          <span
            className={styles.title}
            style={{ '--marks': marks.length, '--main-marks': mainMarks }}
          >
            {title}
          </span>
          <span className={styles.detail}>
            {session
              ? dotted(
                  start,
                  inRoom && session.practitionerName,
                  detail,
                  !inRoom && session.roomName,
                )
              : detail}
          </span>
        </span>
        {marks.length > 0 && (
          <span className={styles.marks}>
            <Marks marks={marks} />
          </span>
        )}
      </span>
      {buffer('after', session?.bufferAfterMinutes)}
    </span>
  );
}
