import { sql } from 'kysely';
import { formatFor } from '../../../../../shared/format.ts';
import {
  addOpeningBalances,
  lockBooks,
  readBillingSettings,
  removeImportedEntries,
} from '../../../billing/index.ts';
import { removeImportedContacts } from '../../../people/index.ts';
import { contactFinder } from '../../records/links.ts';
import { idsOf, referredTo, type Store } from '../../records/store.ts';
import type { BalanceContent } from './balance-rows.ts';

const TABLES = ['invoices', 'payments'];

export const balanceStore: Store<BalanceContent> = {
  tables: TABLES,
  lock: lockBooks,

  // What stands in books that have since been locked stays there.
  async findUsed(ctx, ids) {
    const isLocked = sql`id = any(${ids}::uuid[]) and date < (select locked_before from billing_settings)`;
    const { rows } = await sql<{ id: string }>`
      select id from invoices where ${isLocked} union all select id from payments where ${isLocked}
    `.execute(ctx.db);
    return new Set([...idsOf(rows), ...(await referredTo(ctx, TABLES, ids))]);
  },

  async prepare(ctx, candidates) {
    const { lockedBefore } = await readBillingSettings(ctx);
    if (!lockedBefore) return;
    for (const candidate of candidates) {
      const { date, assumed } = candidate.content;
      // One that is there under this date already counts as used, and so is not changed either.
      const isThere = candidate.earlier?.content && candidate.earlier.content.date === date;
      if (isThere || (date ?? assumed.today) >= lockedBefore) continue;
      candidate.refusal = `The books are locked before ${formatFor(ctx.clinic).date(lockedBefore)}.`;
    }
  },

  async write(ctx, records) {
    const names = records.map(({ content }) => content.payer);
    const contacts = await contactFinder(ctx, records, names);
    const balances = records.map(({ id, clientId, content: { payer, assumed, ...details } }) => ({
      ...details,
      ...{ id, clientId: clientId!, date: details.date ?? assumed.today },
      payerId: contacts.idOf(payer, 'INSURER'),
    }));
    await contacts.save();
    await removeImportedEntries(ctx, idsOf(records));
    await addOpeningBalances(ctx, balances);
  },

  remove: removeImportedEntries,
  sweep: removeImportedContacts,
};
