import { sql } from 'kysely';
import type { BillingSettings } from '../../../../shared/contract/billing.ts';
import type { ClinicContext } from '../../../platform/context.ts';

export interface ClinicPricing {
  pricesIncludeTax: boolean;
  defaultTaxRate: number;
}

export const DEFAULT_SETTINGS: Omit<BillingSettings, 'numberingStarted'> = {
  invoicePrefix: 'INV-',
  firstInvoiceNumber: 1,
  creditNotePrefix: 'CN-',
  lockedBefore: null,
  termDays: 14,
  taxNumber: null,
  paymentDetails: null,
  paymentLink: null,
  footer: null,
  staffCheckOut: false,
  lateCancellationFee: null,
  noShowFee: null,
  version: 1,
};

export async function readBillingSettings({
  db,
}: ClinicContext): Promise<BillingSettings & ClinicPricing> {
  const stored = await db
    .selectFrom('clinics')
    .leftJoin('billingSettings', 'billingSettings.clinicId', 'clinics.id')
    .selectAll('billingSettings')
    .select(['pricesIncludeTax', 'defaultTaxRate'])
    .select(
      sql<boolean>`exists (select from invoices where kind = 'INVOICE' and sequence > 0)`.as(
        'numberingStarted',
      ),
    )
    .executeTakeFirstOrThrow();
  return (stored.clinicId ? stored : { ...stored, ...DEFAULT_SETTINGS }) as BillingSettings &
    ClinicPricing;
}
