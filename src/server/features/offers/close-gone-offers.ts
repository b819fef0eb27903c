import { sql } from 'kysely';
import type { Temporal } from 'temporal-polyfill';
import { OFFER_LIMITS } from '../../../shared/contract/offers.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { lockDiary } from '../diary/index.ts';
import { sendToClients } from '../email/index.ts';
import { readAddressees } from './addressees.ts';
import { goneMail } from './offer-mail.ts';
import { selectOffers, type StoredOffer } from './select-offers.ts';
import { stillFree } from './still-free.ts';

/** Has the open offers near these appointments checked: by default, once an Undo is unlikely. */
export async function checkOffersNear(
  { db, now }: ClinicContext,
  appointmentIds: string[],
  at: Temporal.Instant = now.add({ minutes: OFFER_LIMITS.waitMinutes }),
): Promise<void> {
  // Near enough for any buffer to reach.
  await sql`
    update offers set check_at = ${at.toString()}
    where status = 'OPEN' and expires_at > ${now.toString()} and exists (
      select from appointments a join sessions s on s.id = a.session_id
      where a.id = any(${appointmentIds}::uuid[]) and s.practitioner_id = offers.practitioner_id
        and s.start < offers."end" + interval '8 hours' and s."end" > offers.start - interval '8 hours'
    )`.execute(db);
}

/** Of the offers that are due a check, closes those whose time has gone, and tells their clients. */
export async function closeGoneOffers(ctx: ClinicContext): Promise<void> {
  await lockDiary(ctx);
  const due = await selectOffers(ctx).where('checkAt', '<=', ctx.now.toString()).execute();
  if (due.length === 0) return;
  await change(ctx, due, { checkAt: null });

  const open = due.filter(({ status }) => status === 'OPEN');
  const free = await stillFree(ctx, open);
  const gone = open.filter((offer) => !free.includes(offer));
  await change(ctx, gone, { status: 'TAKEN' });
  const overnight = due.filter(({ status }) => status === 'TAKEN');
  await tell(ctx, [...gone, ...overnight]);
  if (gone.length > 0) await ctx.announce(['wait-list']);
}

async function tell(ctx: ClinicContext, offers: StoredOffer[]): Promise<void> {
  const addressees = await readAddressees(
    ctx,
    offers.map(({ entryId }) => entryId),
  );
  const told = offers.flatMap((offer) => {
    const addressee = addressees.get(offer.entryId);
    const matters = offer.isWaiting && Date.parse(offer.expiresAt) > ctx.now.epochMilliseconds;
    return addressee && matters ? [{ ...offer, addressee }] : [];
  });
  const asleep = told.filter(({ addressee }) => addressee.asleepUntil);
  await change(ctx, asleep, { checkAt: asleep[0]?.addressee.asleepUntil });
  const awake = told.filter((offer) => !asleep.includes(offer));
  await sendToClients(
    ctx,
    awake.map((offer) => goneMail(ctx, offer, offer.addressee)),
  );
}

async function change(
  { db }: ClinicContext,
  offers: StoredOffer[],
  changes: { status?: 'TAKEN'; checkAt?: string | null },
): Promise<void> {
  const ids = offers.map(({ id }) => id);
  if (ids.length > 0) await db.updateTable('offers').set(changes).where('id', 'in', ids).execute();
}
