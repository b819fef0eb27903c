export { downloadDocument } from './billing-document.ts';
export { invoiceDocument } from './invoice-document.ts';
export { paymentLinkOf } from './payment-link.ts';
export { receiptDocument } from './receipt-document.ts';
export { billingDocuments } from './routes.ts';
