import type { TimeOff } from '../../../../shared/contract/schedule.ts';
import { badInput } from '../../../../shared/errors.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import type { Actor, ClinicContext } from '../../../platform/context.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** `field` names the range's end in the request. */
export function assertRange(start: string, end: string, field: string): void {
  const length = Date.parse(end) - Date.parse(start);
  if (length <= 0) throw badInput(field, 'The end must be after the start.');
  if (length > LIMITS.timeOffDays * DAY_MS) {
    throw badInput(field, `Use a range of at most ${LIMITS.timeOffDays} days.`);
  }
}

/** A note from the front desk or an imported calendar may name a client, so no manager gets it. */
export function asSeenBy({ actor }: ClinicContext & { actor?: Actor }, timeOff: TimeOff): TimeOff {
  return actor?.role === 'MANAGER' ? { ...timeOff, note: null } : timeOff;
}
