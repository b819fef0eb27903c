import type { CSSProperties } from 'react';
import type { GridColumn, GridItem, Place, Target } from './types.ts';
import { DAY_MINUTES, type Span, withinDay } from './wall-clock.ts';

// The grid listens once, on its body, so that hundreds of items need no handlers of their own.
// These find what an event is about from the `data-` attributes of its target.

export function columnIndexOf(element: Element): number | undefined {
  const index = element.closest<HTMLElement>('[data-column]')?.dataset.column;
  return index === undefined ? undefined : Number(index);
}

export function targetOf<Item extends GridItem>(
  element: Element,
  columns: GridColumn<Item>[],
): Target<Item> | undefined {
  const id = element.closest<HTMLElement>('[data-item]')?.dataset.item;
  const column = columnIndexOf(element) ?? -1;
  const item = columns[column]?.items.find((candidate) => candidate.id === id);
  return item && { item, from: { column, start: item.start, end: item.end } };
}

/** The column and the exact minute under a point of the window. */
export function pointIn(
  body: HTMLElement,
  { x, y }: { x: number; y: number },
): { column: number; minute: number } {
  const box = body.getBoundingClientRect();
  const count = body.querySelectorAll(':scope > [data-column]').length;
  const column = Math.floor(((x - box.left) / box.width) * count);
  return {
    column: Math.min(Math.max(column, 0), count - 1),
    minute: ((y - box.top) / box.height) * DAY_MINUTES,
  };
}

export function samePlace(a: Place | undefined, b: Place | undefined): boolean {
  return a?.column === b?.column && a?.start === b?.start && a?.end === b?.end;
}

/** A length of time as a CSS length, at the grid's scale. */
export const minutesTall = (minutes: number): string => `calc(${minutes} * var(--minute))`;

export function placedAt(span: Span): CSSProperties {
  const { start, end } = withinDay(span);
  return { top: minutesTall(start), height: minutesTall(end - start) };
}
