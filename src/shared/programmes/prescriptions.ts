import type { Prescription } from '../contract/programmes.ts';

export const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7];

export function isDueOn({ weekdays }: Pick<Prescription, 'weekdays'>, weekday: number): boolean {
  return !weekdays?.length || weekdays.includes(weekday);
}

/** Names each prescription by its exercise and, as one may be there twice, which time it is. */
export function keyed(prescriptions: Prescription[]): Map<string, Prescription> {
  const times = new Map<string, number>();
  return new Map(
    prescriptions.map((prescription) => {
      const time = (times.get(prescription.exerciseId) ?? 0) + 1;
      times.set(prescription.exerciseId, time);
      return [`${prescription.exerciseId}:${time}`, prescription];
    }),
  );
}

/** One spelling for one meaning: nothing empty, days in order, and every day left unsaid. */
export function tidied({ exerciseId, weekdays = [], ...rest }: Prescription): Prescription {
  const days = WEEKDAYS.filter((day) => weekdays.includes(day));
  const fields = Object.entries({ ...rest, weekdays: days.length % 7 === 0 ? undefined : days })
    .map(([name, value]) => [name, typeof value === 'string' ? value.trim() : value] as const)
    .filter(([, value]) => value)
    .sort(([a], [b]) => a.localeCompare(b));
  return { exerciseId, ...Object.fromEntries(fields) };
}

export function isSamePrescription(a: Prescription, b: Prescription): boolean {
  return JSON.stringify(tidied(a)) === JSON.stringify(tidied(b));
}

/** Whether the keys that both have come in another order. */
export function isReordered(before: Map<string, unknown>, after: Map<string, unknown>): boolean {
  const kept = [...before.keys()].filter((key) => after.has(key));
  return [...after.keys()].filter((key) => before.has(key)).some((key, at) => key !== kept[at]);
}
