import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { placedAt } from './elements.ts';
import styles from './grid.module.css';
import type { Draft, GridItem, Scale } from './types.ts';

interface Props<Item> {
  draft: Draft<Item>;
  scale: Scale;
  renderItem: (item: Item) => ReactNode;
}

/** Shows where a draft would land. */
export function Ghost<Item extends GridItem>({ draft, scale, renderItem }: Props<Item>): ReactNode {
  const ghost = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (draft.by === 'keys') ghost.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [draft]);

  const hasLength = draft.target !== undefined || draft.end - draft.start > scale.step;
  return (
    <div
      ref={ghost}
      className={styles.ghost}
      style={{ ...placedAt(draft), '--column': draft.column }}
      data-by={draft.by}
      data-carrying={draft.target ? true : undefined}
      aria-hidden
    >
      {draft.target && renderItem({ ...draft.target.item, start: draft.start, end: draft.end })}
      <span className={styles.ghostTime}>
        {scale.clock(draft.start)}
        {hasLength && ` – ${scale.clock(draft.end)}`}
      </span>
    </div>
  );
}
