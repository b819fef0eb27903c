import { BOOKING_LIMITS } from '../../../../shared/contract/online-booking.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { Hold } from './less-held.ts';

/** Those that still hold, oldest first. */
export async function loadHolds({ db, now }: ClinicContext, exceptId?: string): Promise<Hold[]> {
  const rows = await db
    .selectFrom('slotHolds')
    .selectAll()
    .where('expiresAt', '>', now.toString())
    .orderBy('createdAt')
    .execute();
  return rows
    .filter(({ id }) => id !== exceptId)
    .map(({ serviceId, practitionerId, start, busyFrom, busyUntil }) => ({
      serviceId,
      practitionerId,
      start: Date.parse(start),
      busy: { start: Date.parse(busyFrom), end: Date.parse(busyUntil) },
    }));
}

export async function releaseHold({ db, now }: ClinicContext, id?: string): Promise<void> {
  if (!id) return;
  await db
    .updateTable('slotHolds')
    .set({ expiresAt: now.toString() })
    .where('id', '=', id)
    .where('expiresAt', '>', now.toString())
    .execute();
}

/** Gives a hold its mailbox, which then keeps only its newest few. */
export async function claimHold(ctx: ClinicContext, id: string, mailbox: string): Promise<void> {
  const { db, now } = ctx;
  await db.updateTable('slotHolds').set({ mailbox }).where('id', '=', id).execute();
  const older = await db
    .selectFrom('slotHolds')
    .select('id')
    .where('mailbox', '=', mailbox)
    .where('expiresAt', '>', now.toString())
    .orderBy('createdAt', 'desc')
    .offset(BOOKING_LIMITS.holdsForMailbox)
    .execute();
  for (const hold of older) await releaseHold(ctx, hold.id);
}
