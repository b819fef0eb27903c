export interface Timing {
  median: number;
  p95: number;
}

export interface Loop {
  /** Turns that are not timed. */
  warmUp: number;
  turns: number;
  /** Slow work stops early, after this long. Warming up gets half as long again. */
  seconds: number;
}

const FEWEST_TURNS = 3;

export function summarise(milliseconds: number[]): Timing {
  const sorted = milliseconds.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.ceil(sorted.length * share) - 1] ?? NaN;
  return { median: at(0.5), p95: at(0.95) };
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** One turn after another. `turn` counts on from the warm-up, so that inputs differ. */
export async function timeLoop(
  { warmUp, turns, seconds }: Loop,
  work: (turn: number) => Promise<unknown>,
): Promise<Timing> {
  const warmBy = performance.now() + seconds * 500;
  for (let turn = 0; turn < warmUp && performance.now() < warmBy; turn++) await work(turn);

  const taken: number[] = [];
  const end = performance.now() + seconds * 1000;
  while (taken.length < turns && (taken.length < FEWEST_TURNS || performance.now() < end))
    taken.push(await timed(() => work(warmUp + taken.length)));
  return summarise(taken);
}
