import type { Page } from '../../../shared/contract/fields.ts';
import type { OwnReceipt, Paging } from '../../../shared/contract/portal-account.ts';
import { fetchPage } from '../../platform/database/queries.ts';
import { paymentNumber } from '../billing/index.ts';
import type { PortalContext } from '../portal/index.ts';

/** Which payments are the login's is for the database to say: see `portal_receipts`. */
export function listOwnReceipts({ db }: PortalContext, paging: Paging): Promise<Page<OwnReceipt>> {
  const receipts = db
    .selectFrom('payments as p')
    .select(['id', 'date', 'amount', paymentNumber.$castTo<string>().as('number')])
    .orderBy('date', 'desc')
    .orderBy('p.number', 'desc');
  return fetchPage(receipts, paging);
}
