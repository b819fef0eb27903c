import {
  type DOMAttributes,
  type FocusEvent,
  type KeyboardEvent,
  type MouseEvent,
  useLayoutEffect,
  useRef,
} from 'react';
import { columnIndexOf, samePlace, targetOf } from './elements.ts';
import { nextLine, resized, moved, slotAt } from './snapping.ts';
import type { GridControl, GridItem, Place } from './types.ts';
import type { Span } from './wall-clock.ts';

const SIDEWAYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const UP_AND_DOWN: Record<string, -1 | 1> = { ArrowUp: -1, ArrowDown: 1 };

function nudged(
  place: Place,
  { key, shiftKey }: KeyboardEvent,
  { columns, step }: { columns: unknown[]; step: number },
): Place | undefined {
  const [sideways, direction] = [SIDEWAYS[key], UP_AND_DOWN[key]];
  if (sideways)
    return columns[place.column + sideways] ? { ...place, column: place.column + sideways } : place;
  if (!direction) return undefined;
  const edge = shiftKey ? place.end : place.start;
  const minutes = nextLine(edge, direction, step) - edge;
  return { ...place, ...(shiftKey ? resized : moved)(place, minutes, 1) };
}

/**
 * Handlers for the grid's body. On an item or on a column's cursor, the arrows move a draft,
 * Shift and the arrows change its length, Enter settles it and Escape drops it.
 */
export function useGridKeys<Item extends GridItem>(
  control: GridControl<Item>,
  firstMinute: number,
): DOMAttributes<HTMLElement> {
  const { columns, step, actions, setDraft } = control;
  const draft = control.draft?.by === 'keys' ? control.draft : undefined;
  const cursor = useRef<Span>(undefined);
  const followed = useRef<{ body: HTMLElement; id: string }>(undefined);

  // An item that changes column, or is put back, is drawn anew, which drops the focus.
  useLayoutEffect(() => {
    if (!followed.current || document.activeElement !== document.body) return;
    const { body, id } = followed.current;
    body.querySelector<HTMLElement>(`[data-item="${id}"]`)?.focus();
  }, [columns]);

  function cursorPlace(element: Element): Place | undefined {
    const column = columnIndexOf(element);
    if (column === undefined || !element.matches('[data-cursor]')) return undefined;
    const { start, end } = cursor.current ?? slotAt(firstMinute, step);
    return { column, start, end };
  }

  function onFocus({ target }: FocusEvent<HTMLElement>): void {
    const place = cursorPlace(target);
    if (place && target.matches(':focus-visible')) setDraft({ ...place, by: 'keys' });
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.key === 'Escape' && draft?.target) setDraft(undefined);
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const target = targetOf(event.target as Element, columns);
    const from = target ? (draft ?? target.from) : cursorPlace(event.target as Element);
    const to = from && !target?.item.fixed && nudged(from, event, control);
    if (!to) return;
    event.preventDefault();
    if (!target) {
      cursor.current = to;
      const cursors = event.currentTarget.querySelectorAll<HTMLElement>('[data-cursor]');
      cursors[to.column]?.focus({ preventScroll: true });
    }
    setDraft({ ...to, by: 'keys', target });
  }

  /** Enter and Space arrive as clicks, which count no presses of a mouse button. */
  function onClickCapture(click: MouseEvent<HTMLElement>): void {
    const place = cursorPlace(click.target as Element);
    if (place) {
      click.stopPropagation();
      actions.create(place, place.end - place.start > step);
    } else if (click.detail === 0 && draft?.target && !samePlace(draft, draft.target.from)) {
      click.stopPropagation();
      followed.current = { body: click.currentTarget, id: draft.target.item.id };
      setDraft(undefined);
      actions.move(draft.target, draft);
    }
  }

  return {
    onFocus,
    onBlur: () => draft && setDraft(undefined),
    onKeyDown,
    onClickCapture,
    onPointerDownCapture: () => (followed.current = undefined),
  };
}
