import { type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import { Column } from './Column.tsx';
import { minutesTall, samePlace } from './elements.ts';
import { Ghost } from './Ghost.tsx';
import { gridPointer } from './grid-pointer.ts';
import styles from './grid.module.css';
import type { Draft, GridActions, GridColumn, GridControl, GridItem, Scale } from './types.ts';
import { useGridKeys } from './use-grid-keys.ts';
import type { WallClock } from './wall-clock.ts';

/** WCAG's smallest target, with the gap between two items. */
const SHORTEST_PIXELS = 24;
const USUAL_START = 8 * 60;
const HOURS = Array.from({ length: 23 }, (_, index) => (index + 1) * 60);

interface Props<Item extends GridItem> {
  label: string;
  columns: GridColumn<Item>[];
  scale: Scale;
  now: WallClock;
  /** Scrolled to once, as soon as it is known. */
  firstMinute: number | undefined;
  actions: GridActions<Item>;
  /** Keep it the same function between renders. */
  renderItem: (item: Item) => ReactNode;
}

/** Columns of wall-clock time, worked by mouse, finger or keys. It knows nothing of appointments. */
export function TimeGrid<Item extends GridItem>(props: Props<Item>): ReactNode {
  const { label, columns, scale, now, actions, renderItem } = props;
  const [firstMinute, setFirstMinute] = useState(props.firstMinute);
  if (firstMinute === undefined && props.firstMinute !== undefined)
    setFirstMinute(props.firstMinute);
  const [draft, storeDraft] = useState<Draft<Item>>();
  const scroller = useRef<HTMLDivElement>(null);
  const helpId = useId();

  const control: GridControl<Item> = {
    columns,
    step: scale.step,
    actions,
    draft,
    setDraft: (next) =>
      storeDraft((last) => (samePlace(last, next) && last?.by === next?.by ? last : next)),
  };
  const keys = useGridKeys(control, firstMinute ?? USUAL_START);

  useLayoutEffect(() => {
    scroller.current?.scrollTo({
      top: ((firstMinute ?? USUAL_START) - 15) * scale.pixelsPerMinute,
    });
  }, [firstMinute, scale.pixelsPerMinute]);

  return (
    <section ref={scroller} className={styles.scroller} aria-label={label} data-scroller>
      <div
        className={styles.sheet}
        style={{ '--minute': `${scale.pixelsPerMinute}px`, '--columns': columns.length }}
      >
        <div className={styles.corner} />
        <div className={styles.headings}>
          {columns.map(({ id, heading }) => (
            <div key={id}>{heading}</div>
          ))}
        </div>
        <div className={styles.hours} aria-hidden>
          {HOURS.map((minute) => (
            <span key={minute} style={{ top: minutesTall(minute) }}>
              {scale.clock(minute)}
            </span>
          ))}
          {columns.some(({ date }) => date === now.date) && (
            <strong style={{ top: minutesTall(now.minute) }}>{scale.clock(now.minute)}</strong>
          )}
        </div>
        <div className={styles.body} {...gridPointer(control)} {...keys}>
          {columns.map((column, index) => (
            <Column
              key={column.id}
              column={column}
              index={index}
              shortestMinutes={SHORTEST_PIXELS / scale.pixelsPerMinute}
              nowMinute={column.date === now.date ? now.minute : undefined}
              liftedId={draft?.target?.from.column === index ? draft.target.item.id : undefined}
              helpId={helpId}
              renderItem={renderItem}
            />
          ))}
          {draft && <Ghost draft={draft} scale={scale} renderItem={renderItem} />}
          {draft?.by === 'drag' && <div className={styles.dragShield} />}
        </div>
      </div>
      <p id={helpId} hidden>
        Arrow keys move. Shift with up or down changes the length. Enter confirms.
      </p>
      <p className="visually-hidden" role="status">
        {draft?.by === 'keys' &&
          `${scale.clock(draft.start)} to ${scale.clock(draft.end)}, ${columns[draft.column]?.label}`}
      </p>
    </section>
  );
}
