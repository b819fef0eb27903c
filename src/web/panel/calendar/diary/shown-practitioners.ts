import type { Practitioner } from '../../../../shared/contract/team.ts';
import type { Diary } from './entries.ts';

/**
 * Whose diary to show. Someone deactivated appears for as long as they have appointments on these
 * dates, whatever was chosen, because those have to be given to somebody else.
 */
export function shownPractitioners(
  practitioners: Practitioner[],
  diary: Diary,
  { hiddenIds, onlyWorking }: { hiddenIds: string[]; onlyWorking: boolean },
): Practitioner[] {
  const booked = new Set(diary.sessions.filter(({ live }) => live).map((s) => s.practitionerId));
  const working = new Set(diary.working.map(({ practitionerId }) => practitionerId));
  const active = practitioners.filter((practitioner) => practitioner.active);
  const chosen = active.filter(({ id }) => !hiddenIds.includes(id));
  const atWork = chosen.filter(({ id }) => working.has(id) || booked.has(id));
  return [
    ...(onlyWorking && atWork.length > 0 ? atWork : chosen),
    ...practitioners.filter(({ id, active }) => !active && booked.has(id)),
  ];
}

/** Whose diary `shownPractitioners` needs; undefined for everyone's. */
export function wantedIds(
  practitioners: Practitioner[],
  { hiddenIds }: { hiddenIds: string[] },
): string[] | undefined {
  if (hiddenIds.length === 0) return undefined;
  return practitioners
    .filter(({ id, active }) => !active || !hiddenIds.includes(id))
    .map(({ id }) => id);
}
