import { sql } from 'kysely';
import type { OwnVoucher } from '../../../shared/contract/portal-account.ts';
import { selectVouchers } from '../billing/index.ts';
import type { PortalContext } from '../portal/index.ts';

export async function listOwnVouchers({
  db,
  login,
  asClinic,
}: PortalContext): Promise<{ items: OwnVoucher[] }> {
  const ids = (await db.selectFrom('vouchers').select('id').execute()).map(({ id }) => id);
  const vouchers = await asClinic((clinic) =>
    selectVouchers(clinic, sql`v.id = any(${ids}::uuid[])`),
  );

  const items = vouchers
    .filter(({ state }) => state === 'ACTIVE')
    .map(({ id, name, expiresOn, holders, services, ...voucher }): OwnVoucher => {
      const clientIds = login.clientIds.filter((own) =>
        holders.some((holder) => holder.id === own),
      );
      const shown = { id, name, expiresOn, clientIds, services: services.map((each) => each.name) };
      if (voucher.kind === 'PACK') {
        const outOf = voucher.uses ?? 0;
        return { ...shown, kind: 'PACK', code: null, left: outOf - voucher.used, outOf };
      }
      // A gift that names nobody may have been given away, and its code is as good as money.
      const code = clientIds.length > 0 ? voucher.code : null;
      return { ...shown, kind: 'GIFT', code, left: voucher.balance, outOf: voucher.amount ?? 0 };
    });
  return { items };
}
