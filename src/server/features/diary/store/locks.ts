// Racing inserts would deadlock on the exclusion constraints, and a squeeze-in or a class's last
// place is beyond them. So whoever writes to the diary takes one of these before reading it.
import { sql } from 'kysely';
import type { ClinicContext } from '../../../platform/context.ts';
import { takeLocks } from '../../../platform/database/queries.ts';
import type { Directory } from '../rules/directory.ts';
import type { Slot } from '../rules/slot.ts';
import { loadDirectory } from './load-directory.ts';

const diaryLock = ({ clinic }: ClinicContext): string => `diary ${clinic.id}`;

/** New bookings for different practitioners and rooms go ahead side by side. */
export async function lockForBooking(
  ctx: ClinicContext,
  { practitionerId, roomId }: Slot,
): Promise<void> {
  const names = [diaryLock(ctx), ...(roomId ? [practitionerId, roomId].sort() : [practitionerId])];
  await sql`
    select case when turn = 1 then pg_advisory_xact_lock_shared(hashtextextended(name, 0))
      else pg_advisory_xact_lock(hashtextextended(name, 0)) end
    from unnest(${names}::text[]) with ordinality as locks (name, turn)`.execute(ctx.db);
}

export function lockDiary(ctx: ClinicContext): Promise<void> {
  return takeLocks(ctx.db, [diaryLock(ctx)]);
}

/** A change learns whose time it touches only by reading, so it has the clinic's diary to itself. */
export async function beginChange(ctx: ClinicContext): Promise<Directory> {
  await lockDiary(ctx);
  return loadDirectory(ctx);
}
