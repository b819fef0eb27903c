import type { DOMAttributes, MouseEvent, PointerEvent } from 'react';
import { columnIndexOf, pointIn, samePlace, targetOf } from './elements.ts';
import { followPointer, type Point } from './follow-pointer.ts';
import { moved, resized, slotAt, swept } from './snapping.ts';
import type { GridControl, GridItem, Place } from './types.ts';

const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });

/** Handlers for the grid's body: click to create or open; drag to create, move or resize. */
export function gridPointer<Item extends GridItem>(
  control: GridControl<Item>,
): DOMAttributes<HTMLElement> {
  const { columns, step, actions, draft, setDraft } = control;

  function slotUnder(event: MouseEvent<HTMLElement>): Place {
    const { column, minute } = pointIn(event.currentTarget, pointOf(event));
    return { column, ...slotAt(minute, step) };
  }

  function onPointerDown(press: PointerEvent<HTMLElement>): void {
    const body = press.currentTarget;
    const pressed = press.target as Element;
    const scroller = body.closest<HTMLElement>('[data-scroller]');
    const target = targetOf(pressed, columns);
    if (press.button !== 0 || !press.isPrimary || !scroller || target?.item.fixed) return;
    const start = pointIn(body, pointOf(press));

    function placeAt(point: Point): Place {
      const { column, minute } = pointIn(body, point);
      if (!target) return { column: start.column, ...swept(start.minute, minute, step) };
      return pressed.closest('[data-resize]')
        ? { column: start.column, ...resized(target.from, minute - start.minute, step) }
        : { column, ...moved(target.from, minute - start.minute, step) };
    }

    followPointer(press.nativeEvent, {
      scroller,
      drag: (point) => setDraft({ ...placeAt(point), by: 'drag', target }),
      end(point) {
        setDraft(undefined);
        if (!point) return;
        const place = placeAt(point);
        // A sweep that never left its slot was an unsteady click.
        if (!target) actions.create(place, place.end - place.start > step);
        else if (!samePlace(place, target.from)) actions.move(target, place);
      },
    });
  }

  function onPointerMove(move: PointerEvent<HTMLElement>): void {
    if (move.pointerType !== 'mouse' || move.buttons !== 0 || draft?.by === 'keys') return;
    const isFree = !targetOf(move.target as Element, columns);
    setDraft(isFree ? { ...slotUnder(move), by: 'hover' } : undefined);
  }

  function onClick(click: MouseEvent<HTMLElement>): void {
    const clicked = click.target as Element;
    const target = targetOf(clicked, columns);
    if (target) actions.open(target.item);
    else if (columnIndexOf(clicked) !== undefined) actions.create(slotUnder(click), false);
  }

  return {
    onPointerDown,
    onPointerMove,
    onPointerLeave: () => draft?.by === 'hover' && setDraft(undefined),
    onClick,
  };
}
