import type { Screens } from '../ui/screens.ts';

const INVOICES = 'invoices-payments/client-invoices';
const PAYMENTS = 'invoices-payments/client-payments';

export const BILLING_SCREENS: Screens = {
  [INVOICES]: () => import('./invoices/InvoiceList.tsx'),
  [`${INVOICES}/not-invoiced`]: () => import('./invoices/NotInvoiced.tsx'),
  [`${INVOICES}/new`]: () => import('./editor/NewInvoice.tsx'),
  [`${INVOICES}/:invoiceId`]: () => import('./invoices/InvoicePage.tsx'),
  [`${INVOICES}/:invoiceId/edit`]: () => import('./editor/EditInvoice.tsx'),
  [`${INVOICES}/products`]: () => import('./products/ProductList.tsx'),
  [`${INVOICES}/payers`]: () => import('./payers/PayerList.tsx'),
  [`${INVOICES}/payers/:payerId`]: () => import('./payers/PayerPage.tsx'),
  [PAYMENTS]: () => import('./payments/PaymentList.tsx'),
  [`${PAYMENTS}/cash-up`]: () => import('./payments/CashUp.tsx'),
  [`${PAYMENTS}/:paymentId`]: () => import('./payments/PaymentPage.tsx'),
  vouchers: () => import('../vouchers/VoucherList.tsx'),
  'vouchers/:voucherId': () => import('../vouchers/VoucherPage.tsx'),
  'account/clinic-details/billing': () => import('./settings/BillingSettings.tsx'),
};
