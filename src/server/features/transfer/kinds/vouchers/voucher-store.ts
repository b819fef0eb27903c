import { sql } from 'kysely';
import { idsInUse } from '../../../../platform/database/in-use.ts';
import {
  addImportedVouchers,
  lockBooks,
  readVoucherCode,
  removeImportedEntries,
} from '../../../billing/index.ts';
import { idsOf, type Store } from '../../records/store.ts';
import type { VoucherContent } from './voucher-rows.ts';

const storedCode = ({ code }: VoucherContent): string => readVoucherCode(code ?? '');

export const voucherStore: Store<VoucherContent> = {
  tables: ['vouchers'],
  lock: lockBooks,

  async findUsed({ db }, ids) {
    const spent = await db
      .selectFrom('voucherEntries')
      .select('voucherId as id')
      .where('voucherId', '=', sql<string>`any(${ids}::uuid[])`)
      .where('event', '<>', 'IMPORTED')
      .execute();
    return new Set([
      ...idsOf(spent),
      ...(await idsInUse(db, 'vouchers', ids, ['voucher_entries'])),
    ]);
  },

  async prepare({ db }, candidates) {
    const codes = candidates.map(({ content }) => storedCode(content));
    const stored = await db
      .selectFrom('vouchers')
      .select(['code', 'id'])
      .where('code', '=', sql<string>`any(${codes}::text[])`)
      .execute();
    const owners = new Map(stored.map(({ code, id }) => [code, id]));
    for (const candidate of candidates) {
      const code = storedCode(candidate.content);
      if (!code) continue;
      if ((owners.get(code) ?? candidate.id) === candidate.id) owners.set(code, candidate.id);
      else candidate.refusal = 'Another voucher has this code, or one that reads the same.';
    }
  },

  async write(ctx, records) {
    // One that was given its code here keeps it.
    const replaced = await ctx.db
      .selectFrom('vouchers')
      .select(['id', 'code'])
      .where('id', '=', sql<string>`any(${idsOf(records)}::uuid[])`)
      .execute();
    const codes = new Map(replaced.map(({ id, code }) => [id, code]));
    await removeImportedEntries(ctx, idsOf(replaced));
    await addImportedVouchers(
      ctx,
      records.map(({ id, clientId, content }) => ({
        ...content,
        ...{ id, holderId: clientId, code: storedCode(content) || codes.get(id) },
      })),
    );
  },

  remove: removeImportedEntries,
};
