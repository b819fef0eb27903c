import type { Directory } from './directory.ts';
import type { Obstacle } from './draft.ts';
import type { Slot } from './slot.ts';
import { refuseClashes } from './wording.ts';

/** Places a series whole or not at all; or, if asked, what fits of it. Returns the slots left out. */
export function placeEach(
  directory: Directory,
  slots: Slot[],
  skipClashes: boolean | undefined,
  place: (slot: Slot) => Obstacle[],
): Slot[] {
  const refused = slots
    .map((slot) => ({ slot, obstacles: place(slot) }))
    .filter(({ obstacles }) => obstacles.length > 0);
  if (!skipClashes || refused.length === slots.length) {
    refuseClashes(
      directory,
      refused.flatMap(({ obstacles }) => obstacles),
    );
  }
  return refused.map(({ slot }) => slot);
}
