import type { BillingSettings } from '../../../../shared/contract/billing.ts';
import { badInput, conflict } from '../../../../shared/errors.ts';
import { formatFor } from '../../../../shared/format.ts';
import { dateInZone } from '../../../../shared/time.ts';
import type { Actor, ClinicContext } from '../../../platform/context.ts';
import { takeLocks } from '../../../platform/database/queries.ts';
import { readBillingSettings, type ClinicPricing } from '../settings/read-settings.ts';

/** Has no actor when the server acts by itself. */
export interface BillingContext extends ClinicContext {
  actor?: Actor;
}

/** A transaction that has the clinic's books to itself. Whatever writes to them takes one. */
export interface Books extends BillingContext {
  today: string;
  settings: BillingSettings & ClinicPricing;
}

/** Locks come in this order: the diary's, this one, then rows. So billing never calls the diary. */
export function lockBooks({ db, clinic }: ClinicContext): Promise<void> {
  return takeLocks(db, [`books ${clinic.id}`]);
}

export async function openBooks(ctx: BillingContext): Promise<Books> {
  await lockBooks(ctx);
  return { ...ctx, today: todayOf(ctx), settings: await readBillingSettings(ctx) };
}

export function todayOf({ now, clinic }: ClinicContext): string {
  return dateInZone(now, clinic.timeZone);
}

export function isLocked({ settings: { lockedBefore } }: Books, date: string): boolean {
  return lockedBefore !== null && date < lockedBefore;
}

export function assertUnlocked(books: Books, date: string): void {
  if (!isLocked(books, date)) return;
  const lock = formatFor(books.clinic).date(books.settings.lockedBefore!);
  throw conflict('BOOKS_LOCKED', `The books are locked before ${lock}.`);
}

/** The day under which a new entry stands. */
export function entryDate(books: Books, date: string | undefined): string {
  if (date === undefined) return books.today;
  if (date > books.today) throw badInput('date', 'The date cannot be in the future.');
  assertUnlocked(books, date);
  return date;
}

export function inWords({ clinic }: ClinicContext, amount: number): string {
  return formatFor(clinic).money(amount);
}
