export const INVOICES = '/invoices-payments/client-invoices';
export const PAYMENTS = '/invoices-payments/client-payments';

export const invoicePath = (id: string): string => `${INVOICES}/${id}`;
export const paymentPath = (id: string): string => `${PAYMENTS}/${id}`;
export const payerPath = (id: string): string => `${INVOICES}/payers/${id}`;
export const voucherPath = (id: string): string => `/vouchers/${id}`;
