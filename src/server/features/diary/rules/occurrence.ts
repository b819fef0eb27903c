import type { Occurrence } from '../../../../shared/contract/diary.ts';
import type { DraftSession, Obstacle } from './draft.ts';
import type { Slot } from './slot.ts';
import { isoSpan } from './spans.ts';
import { warningsFor, type Circumstances } from './warnings.ts';
import { describeClashes } from './wording.ts';

export interface Attempt {
  slot: Slot;
  obstacles: Obstacle[];
  /** The class that was at the slot beforehand. */
  joins?: DraftSession;
}

/** An attempt to place something, as a preview shows it. */
export function describeAttempt(
  { slot, obstacles, joins }: Attempt,
  circumstances: Circumstances,
): Occurrence {
  return {
    ...isoSpan(joins ?? slot),
    clashes: describeClashes(circumstances.directory, obstacles),
    warnings: warningsFor(joins ?? slot, circumstances),
    joins: joins
      ? { sessionId: joins.id, attending: joins.attendees.length, capacity: joins.capacity }
      : null,
  };
}
