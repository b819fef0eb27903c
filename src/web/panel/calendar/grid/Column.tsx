import { memo, type ReactNode } from 'react';
import { placedAt } from './elements.ts';
import styles from './grid.module.css';
import { inLanes, type Lane } from './lanes.ts';
import type { GridColumn, GridItem } from './types.ts';
import { useSlots } from './use-slots.ts';
import { DAY_MINUTES } from './wall-clock.ts';

interface Props<Item extends GridItem> {
  column: GridColumn<Item>;
  index: number;
  shortestMinutes: number;
  nowMinute: number | undefined;
  /** The item that is being dragged away. */
  liftedId: string | undefined;
  helpId: string;
  renderItem: (item: Item) => ReactNode;
}

function ColumnOfGrid<Item extends GridItem>(props: Props<Item>): ReactNode {
  const { column, index, shortestMinutes, nowMinute, liftedId, helpId, renderItem } = props;
  const behind = column.items.filter((item) => item.behind);
  const inFront = column.items.filter((item) => !item.behind);
  const keyOf = useSlots(column.date, inFront);

  const draw = (item: Item & Lane): ReactNode => (
    <button
      key={keyOf(item.id)}
      type="button"
      className={styles.item}
      style={{ ...placedAt(item), '--left': item.left, '--width': item.width }}
      aria-label={item.label}
      aria-describedby={item.fixed ? undefined : helpId}
      title={item.label}
      data-item={item.id}
      data-behind={item.behind || undefined}
      data-shares-column={item.width < 1 || undefined}
      data-lifted={item.id === liftedId || undefined}
    >
      {renderItem(item)}
      {!item.fixed && item.end <= DAY_MINUTES && <span className={styles.handle} data-resize />}
    </button>
  );

  return (
    <div className={styles.column} role="group" aria-label={column.label} data-column={index}>
      <button
        type="button"
        className={styles.cursor}
        aria-label={`Choose a time: ${column.label}`}
        aria-describedby={helpId}
        data-cursor
      />
      {column.shaded.map((span) => (
        <div key={span.start} className={styles.shade} style={placedAt(span)} data-shaded />
      ))}
      {behind.map((item) => draw({ ...item, left: 0, width: 1 }))}
      {inLanes(inFront, shortestMinutes).map(draw)}
      {nowMinute !== undefined && (
        <div
          className={styles.now}
          style={placedAt({ start: nowMinute, end: nowMinute })}
          data-now
        />
      )}
    </div>
  );
}

/** Drawn again only when its own contents change, so a drag costs the same on any day. */
export const Column = memo(ColumnOfGrid) as typeof ColumnOfGrid;
