import type { ReactNode } from 'react';
import type { Mark } from '../diary/describe.ts';
import styles from './block.module.css';

const NOTE = 'M1 2.8h10v6.4H1z';

/** Strokes on a 12 by 12 square. Each differs in shape, so colour is never the only signal. */
const STROKES: Record<Mark, string> = {
  CONFIRMED: 'M2 6.5 4.8 9.2 10 3',
  ARRIVED: 'M1 6h6M4.8 3.5 7.3 6 4.8 8.5M7.5 1.5h3v9h-3',
  COMPLETED: 'M1 6.5 3.3 9 7.8 3M6.2 8.5l.4.5L11.2 3',
  NO_SHOW: 'M6 1.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M3 9l6-6',
  CANCELLED: 'm2.5 2.5 7 7m0-7-7 7',
  // A banknote: empty, half filled, filled, and with an arrow back.
  UNPAID: NOTE,
  PART_PAID: `${NOTE}M2.2 3v6m1.3-6v6m1.3-6v6`,
  PAID: `${NOTE}M1 4h10M1 5.3h10M1 6.6h10M1 8h10`,
  REFUNDED: `${NOTE}M8.5 6h-5M5 4.7 3.5 6 5 7.3`,
  alert: 'M6 1.2 11.2 10.5H.8zM6 5v2m0 1.8v.01',
  squeezeIn: 'm1 3 3 3-3 3m10-6L8 6l3 3M6 1.5v9',
  video: 'M1 3h7v6H1zm7 2.2 3-1.7v5L8 6.8',
  series: 'M10.3 7a4.4 4.4 0 1 1-.8-3.7M10 1v2.8H7.2',
  note: 'M2 3h8M2 6h8M2 9h5',
};

/** The first to go where there is little room. */
export const isLesser = (mark: Mark): boolean => mark === 'series' || mark === 'note';

/** Decoration only: the words are in the label of whatever holds them. */
export function Marks({ marks }: { marks: Mark[] }): ReactNode {
  return marks.map((mark) => (
    <svg
      key={mark}
      className={styles.mark}
      viewBox="0 0 12 12"
      data-mark={mark}
      data-lesser={isLesser(mark) || undefined}
      aria-hidden
    >
      <path d={STROKES[mark]} />
    </svg>
  ));
}
