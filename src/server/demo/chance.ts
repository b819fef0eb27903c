export interface Chance {
  /** A whole number, both ends included. */
  between: (least: number, most: number) => number;
  pick: <Item>(items: readonly Item[]) => Item;
  /** True with this probability. */
  happens: (probability: number) => boolean;
}

/** Seeded, so that the demo clinic has the same people wherever it is built. */
export function seededChance(seed: number): Chance {
  let state = seed;
  // Park and Miller's generator.
  const next = (): number => (state = (state * 48271) % 2147483647) / 2147483647;
  const between: Chance['between'] = (least, most) =>
    least + Math.floor(next() * (most - least + 1));
  return {
    between,
    pick: (items) => items[between(0, items.length - 1)]!,
    happens: (probability) => next() < probability,
  };
}
