import { isDeepStrictEqual } from 'node:util';
import type * as contract from '../../../../shared/contract/billing.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { assertVersion, badInput } from '../../../../shared/errors.ts';
import { openBooks, type BillingContext } from '../books/open-books.ts';
import { asJson } from '../books/sql.ts';
import { DEFAULT_SETTINGS, readBillingSettings } from './read-settings.ts';

type Field = keyof typeof DEFAULT_SETTINGS;

export async function updateBillingSettings(
  ctx: BillingContext,
  { version, ...changes }: Input<typeof contract.updateBillingSettings>,
): Promise<contract.BillingSettings> {
  const { settings: stored, today } = await openBooks(ctx);
  assertVersion('clinic’s billing', stored.version, version);
  const all = Object.keys(DEFAULT_SETTINGS) as Field[];
  const wanted: Partial<contract.BillingSettings> = changes;
  const fields = all.filter(
    (field) => wanted[field] !== undefined && !isDeepStrictEqual(wanted[field], stored[field]),
  );
  if (fields.length === 0) return stored;
  const next = Object.fromEntries(
    all.map((field) => [field, (fields.includes(field) ? wanted : stored)[field]]),
  ) as typeof DEFAULT_SETTINGS;

  if (stored.numberingStarted && fields.includes('firstInvoiceNumber')) {
    throw badInput(
      'firstInvoiceNumber',
      'Invoices have been issued, so another number would leave a gap.',
    );
  }
  if (next.invoicePrefix.toLowerCase() === next.creditNotePrefix.toLowerCase()) {
    throw badInput('creditNotePrefix', 'Credit notes need a prefix of their own.');
  }
  if (fields.includes('lockedBefore') && next.lockedBefore && next.lockedBefore > today) {
    throw badInput('lockedBefore', 'Only days that have passed can be locked.');
  }

  const row = {
    ...next,
    lateCancellationFee: asJson(next.lateCancellationFee),
    noShowFee: asJson(next.noShowFee),
    version: stored.version + 1,
  };
  await ctx.db
    .insertInto('billingSettings')
    .values(row)
    .onConflict((existing) => existing.column('clinicId').doUpdateSet(row))
    .execute();
  await ctx.audit('billing.settings-changed', ctx.clinic.id, {
    fields,
    ...(fields.includes('lockedBefore') && { lockedBefore: next.lockedBefore }),
  });
  return readBillingSettings(ctx);
}
