import type { VoucherDetails, VoucherKind } from '../../../../shared/contract/vouchers.ts';
import { badInput, notFound } from '../../../../shared/errors.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import type { Books } from '../books/open-books.ts';
import { insertAll } from '../books/sql.ts';

const NOT_FOR: Record<VoucherKind, (keyof VoucherDetails)[]> = {
  GIFT: ['percent', 'maxUses', 'sessions', 'serviceIds', 'taxRate'],
  PACK: ['percent', 'maxUses'],
  DISCOUNT: ['sessions', 'serviceIds', 'taxRate', 'buyerId'],
};

export function checkVoucher(details: VoucherDetails): void {
  const { kind, amount, percent, sessions, serviceIds, buyerId, payments } = details;
  const stray = NOT_FOR[kind].find((field) => [details[field]].flat().some(Boolean));
  if (stray) throw badInput(stray, 'This is not for that kind of voucher.');
  if (payments?.length && !buyerId) throw badInput('buyerId', 'Choose who is buying it.');
  if (kind === 'GIFT' && !amount) throw badInput('amount', 'Enter what the gift is worth.');
  if (kind === 'DISCOUNT' && !amount === !percent)
    throw badInput('amount', 'Give either a percentage or an amount.');
  if (kind !== 'PACK') return;
  if (!sessions) throw badInput('sessions', 'Enter how many sessions the pack holds.');
  if (!serviceIds?.length)
    throw badInput('serviceIds', 'Choose the services that the pack pays for.');
  if (buyerId && !amount) throw badInput('amount', 'Enter the pack’s price.');
  if (!buyerId && amount)
    throw badInput('amount', 'A pack that is given away has no price. Choose a buyer to sell it.');
}

export function checkExpiry({ today }: Books, expiresOn: string | null | undefined): void {
  if (expiresOn && expiresOn < today) throw badInput('expiresOn', 'That day has passed.');
}

export async function setHolders(
  books: Books,
  voucherId: string,
  clientIds: string[],
): Promise<void> {
  const clients = await books.db
    .selectFrom('clients')
    .select('id')
    .where(isAmong('id', clientIds))
    .execute();
  if (clients.length < new Set(clientIds).size) throw notFound('client');
  await books.db.deleteFrom('voucherHolders').where('voucherId', '=', voucherId).execute();
  await insertAll(
    books,
    'voucherHolders',
    clients.map(({ id }) => ({ voucherId, clientId: id })),
  );
}
