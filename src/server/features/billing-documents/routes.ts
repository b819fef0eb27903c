import * as contract from '../../../shared/contract/billing-documents.ts';
import type { Context } from '../../platform/context.ts';
import type { Feature } from '../../platform/feature.ts';
import type { Download } from '../../platform/http/download.ts';
import { longRoute, type Scope } from '../../platform/http/route.ts';
import { downloadDocument, type BillingDocument } from './billing-document.ts';
import { invoiceDocument } from './invoice-document.ts';
import { mailDocument } from './mail-document.ts';
import { receiptDocument } from './receipt-document.ts';
import { statementDocument } from './statement-document.ts';
import { voucherDocument } from './voucher-document.ts';

type Prepare = (ctx: Context, input: { id: string }) => Promise<BillingDocument>;

function downloading(prepare: Prepare) {
  return async (scope: Scope, input: { id: string }): Promise<Download> => {
    const document = await scope.transaction((ctx) => prepare(ctx, input));
    return downloadDocument(scope.storage, document);
  };
}

function mailing(prepare: Prepare) {
  return async (
    scope: Scope,
    input: contract.Mailing & { id: string },
  ): Promise<{ email: string }> => {
    const document = await scope.transaction((ctx) => prepare(ctx, input));
    return mailDocument(scope, document, input);
  };
}

export const billingDocuments: Feature = {
  routes: [
    longRoute(contract.invoicePdf, downloading(invoiceDocument)),
    longRoute(contract.mailInvoice, mailing(invoiceDocument)),
    longRoute(contract.receiptPdf, downloading(receiptDocument)),
    longRoute(contract.mailReceipt, mailing(receiptDocument)),
    longRoute(contract.statementPdf, downloading(statementDocument)),
    longRoute(contract.mailStatement, mailing(statementDocument)),
    longRoute(contract.voucherPdf, downloading(voucherDocument)),
    longRoute(contract.mailVoucher, mailing(voucherDocument)),
  ],
};
