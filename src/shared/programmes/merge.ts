import type { Content, Filing, Prescription } from '../contract/programmes.ts';
import { isReordered, isSamePrescription, keyed } from './prescriptions.ts';

export type Draft = Content & Filing;

/**
 * Joins two sets of changes to one draft. An exercise that one side removed and the other changed
 * stays. Where both changed the same field, `mine` wins, as the later.
 */
export function mergeDrafts(base: Draft, mine: Draft, theirs: Draft): Draft {
  return {
    ...mergeFields(base, mine, theirs),
    exercises: mergeExercises(
      keyed(base.exercises),
      keyed(mine.exercises),
      keyed(theirs.exercises),
    ),
  };
}

function mergeFields<Fields extends object>(base: Fields, mine: Fields, theirs: Fields): Fields {
  const names = Object.keys({ ...base, ...mine }) as (keyof Fields)[];
  const changed = names.filter((name) => JSON.stringify(mine[name]) !== JSON.stringify(base[name]));
  return { ...theirs, ...Object.fromEntries(changed.map((name) => [name, mine[name]])) };
}

type Keyed = Map<string, Prescription>;

function mergeExercises(base: Keyed, mine: Keyed, theirs: Keyed): Prescription[] {
  const isMyOrder = [...mine.keys()].join() !== [...base.keys()].join();
  const myOrderLeads = isReordered(base, mine) || (isMyOrder && !isReordered(base, theirs));
  const sides = myOrderLeads ? [mine, theirs] : [theirs, mine];
  const keys = new Set(sides.flatMap((side) => [...side.keys()]));

  return [...keys].flatMap((key) => {
    const [old, ours, other] = [base.get(key), mine.get(key), theirs.get(key)];
    if (ours && other) return old ? mergeFields(old, ours, other) : ours;
    const left = (ours ?? other)!;
    return old && isSamePrescription(old, left) ? [] : left;
  });
}
