import { type Span, withinDay } from './wall-clock.ts';

/** A share of the column's width, both from 0 to 1. */
export interface Lane {
  left: number;
  width: number;
}

interface Placed<Item> extends Span {
  item: Item;
  lane: number;
}

const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** Runs of spans, sorted by start, that overlap each other directly or through a neighbour. */
function clusters<Item extends Span>(sorted: Item[]): Item[][] {
  const found: Item[][] = [];
  let reached = -Infinity;
  for (const span of sorted) {
    if (span.start >= reached) found.push([]);
    found.at(-1)?.push(span);
    reached = Math.max(reached, span.end);
  }
  return found;
}

function shareWidth<Item>(cluster: Placed<Item>[]): (Item & Lane)[] {
  const laneEnds: number[] = [];
  for (const placed of cluster) {
    const free = laneEnds.findIndex((end) => end <= placed.start);
    placed.lane = free === -1 ? laneEnds.length : free;
    laneEnds[placed.lane] = placed.end;
  }
  const lanes = laneEnds.length;
  return cluster.map((placed) => {
    const inTheWay = cluster.filter((other) => other.lane > placed.lane && overlap(other, placed));
    const upTo = Math.min(lanes, ...inTheWay.map(({ lane }) => lane));
    return { ...placed.item, left: placed.lane / lanes, width: (upTo - placed.lane) / lanes };
  });
}

/**
 * Sets items that overlap side by side, each as wide as it can be, and returns them by start.
 * An item is drawn at least `shortest` minutes tall, so it needs that much room.
 */
export function inLanes<Item extends Span>(items: Item[], shortest: number): (Item & Lane)[] {
  const drawn = items.map((item): Placed<Item> => {
    const { start, end } = withinDay(item);
    return { item, start, end: Math.max(end, start + shortest), lane: 0 };
  });
  return clusters(drawn.sort((a, b) => a.start - b.start || b.end - a.end)).flatMap(shareWidth);
}
