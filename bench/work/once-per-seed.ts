import type { Run } from '../run.ts';
import type { SizeName } from '../seed/sizes.ts';

type Measure<Figures> = (run: Run, size: SizeName) => Promise<Figures>;

/** For figures that several parts of a run print. */
export function oncePerSeed<Figures>(measure: Measure<Figures>): Measure<Figures> {
  const measured = new Map<string, Promise<Figures>>();
  return (run, size) => {
    const key = `${size} ${run.database}`;
    if (!measured.has(key)) measured.set(key, measure(run, size));
    return measured.get(key)!;
  };
}
