import * as contract from '../../../shared/contract/portal-account.ts';
import type { Feature } from '../../platform/feature.ts';
import { longPortalRoute, portalRoute } from '../portal/index.ts';
import { decideOwnConsent, listOwnConsents } from './consents.ts';
import { readOwnDetails, updateOwnDetails } from './details.ts';
import { downloading } from './download-document.ts';
import { listOpenForms, readOpenForm, submitOpenForm } from './forms.ts';
import { listOwnInvoices } from './list-invoices.ts';
import { listOwnReceipts } from './list-receipts.ts';
import { listOwnVouchers } from './list-vouchers.ts';

export const portalAccount: Feature = {
  routes: [
    portalRoute(contract.listOpenForms, listOpenForms),
    portalRoute(contract.readOpenForm, readOpenForm),
    portalRoute(contract.submitOpenForm, submitOpenForm),
    portalRoute(contract.listOwnInvoices, listOwnInvoices),
    portalRoute(contract.listOwnReceipts, listOwnReceipts),
    portalRoute(contract.listOwnVouchers, listOwnVouchers),
    portalRoute(contract.readOwnDetails, readOwnDetails),
    portalRoute(contract.updateOwnDetails, updateOwnDetails),
    portalRoute(contract.listOwnConsents, listOwnConsents),
    portalRoute(contract.decideOwnConsent, decideOwnConsent),
    longPortalRoute(contract.downloadOwnInvoice, downloading('invoice')),
    longPortalRoute(contract.downloadOwnReceipt, downloading('receipt')),
  ],
};
