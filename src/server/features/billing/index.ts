export { billing } from './routes.ts';
export { lockBooks } from './books/open-books.ts';
export { readBillingSettings } from './settings/read-settings.ts';
export { readClientAccount } from './payers/read-client-account.ts';
export { readInvoice } from './invoices/read-invoice.ts';
export { readPayment } from './payments/read-payment.ts';
export { readStatement } from './payers/read-statement.ts';
export { readVoucher } from './vouchers/read-voucher.ts';
