import { sql } from 'kysely';
import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import {
  BOOKING_LIMITS,
  type holdTime as endpoint,
} from '../../../../shared/contract/online-booking.ts';
import { inClinic, type ClinicContext } from '../../../platform/context.ts';
import { takeLocks } from '../../../platform/database/queries.ts';
import type { Visit } from '../../../platform/http/route.ts';
import { countAttempt } from '../../../platform/throttle.ts';
import { toIso } from '../../diary/index.ts';
import { onlineLock } from '../book-online.ts';
import { offeredService } from '../offer.ts';
import { LOOKS } from '../times/list-open-times.ts';
import { findOpenSlot } from '../times/open-slots.ts';
import type { Hold } from './less-held.ts';
import { releaseHold } from './stored-holds.ts';

type Held = Output<typeof endpoint>;

/** Past a limit the visitor goes on without a hold, so that using holds up keeps nobody out. */
export async function holdTime(visit: Visit, asked: Input<typeof endpoint>): Promise<Held> {
  await countAttempt(visit, LOOKS, visit.caller.address);
  const caller = visit.secrets.fingerprint(`caller ${visit.caller.address}`);
  return inClinic(visit, asked, async (ctx) => {
    const { isClass, practitioners } = await offeredService(ctx, asked.serviceId);
    await takeLocks(ctx.db, [onlineLock(ctx)]);
    await releaseHold(ctx, asked.holdId);
    const { slot, hold } = await findOpenSlot(ctx, { ...asked, isClass }, asked.start);
    return {
      start: toIso(slot.start),
      practitionerId: slot.practitionerId,
      practitionerName: practitioners.find(({ id }) => id === slot.practitionerId)!.name,
      hold: hold && (await mayHold(ctx, hold, caller)) ? await store(ctx, hold, caller) : null,
    };
  });
}

async function mayHold(ctx: ClinicContext, hold: Hold, caller: string): Promise<boolean> {
  const { db, now, config } = ctx;
  const yesterday = now.subtract({ hours: 24 }).toString();
  await db.deleteFrom('slotHolds').where('expiresAt', '<', yesterday).execute();

  const isLive = sql`expires_at > ${now.toString()}`;
  const counts = await db
    .selectFrom('slotHolds')
    .select([
      sql<number>`count(*) filter (where ${isLive})`.as('all'),
      sql<number>`count(*) filter (where ${isLive} and caller = ${caller})`.as('own'),
      sql<number>`count(*) filter (where caller = ${caller})`.as('ownToday'),
      sql<number>`count(*) filter (where practitioner_id = ${hold.practitionerId}
        and busy_from < ${toIso(hold.busy.end)} and busy_until > ${toIso(hold.busy.start)}
        and created_at > ${now.subtract({ hours: 1 }).toString()})`.as('ofThisTime'),
    ])
    .executeTakeFirstOrThrow();
  const callerMay =
    counts.own < BOOKING_LIMITS.holdsForCaller &&
    counts.ownToday < BOOKING_LIMITS.holdsForCallerInADay;
  return (
    (callerMay || !config.rateLimits) &&
    counts.all < BOOKING_LIMITS.holdsForClinic &&
    counts.ofThisTime < BOOKING_LIMITS.holdsOfOneTimeInAnHour
  );
}

function store(
  { db, now }: ClinicContext,
  { busy, start, ...whose }: Hold,
  caller: string,
): Promise<Held['hold']> {
  return db
    .insertInto('slotHolds')
    .values({
      ...whose,
      caller,
      start: toIso(start),
      busyFrom: toIso(busy.start),
      busyUntil: toIso(busy.end),
      createdAt: now.toString(),
      expiresAt: now.add({ minutes: BOOKING_LIMITS.holdMinutes }).toString(),
    })
    .returning(['id', 'expiresAt as until'])
    .executeTakeFirstOrThrow();
}
