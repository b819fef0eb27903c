import * as accounts from '../../../shared/contract/billing.ts';
import * as products from '../../../shared/contract/products.ts';
import * as payers from '../../../shared/contract/payers.ts';
import * as invoices from '../../../shared/contract/invoices.ts';
import * as uninvoiced from '../../../shared/contract/uninvoiced.ts';
import * as payments from '../../../shared/contract/payments.ts';
import * as cashUp from '../../../shared/contract/cash-up.ts';
import * as checkOuts from '../../../shared/contract/check-out.ts';
import * as vouchers from '../../../shared/contract/vouchers.ts';
import type { Feature } from '../../platform/feature.ts';
import { longRoute, route } from '../../platform/http/route.ts';
import { exportRoute } from '../../platform/list-export.ts';
import { checkOut } from './check-out/check-out.ts';
import { readCheckOut } from './check-out/read-check-out.ts';
import { redeemVoucher } from './check-out/redeem-voucher.ts';
import { returnPackSession } from './check-out/return-pack-session.ts';
import { createInvoice } from './invoices/create-invoice.ts';
import { creditInvoice } from './invoices/credit-invoice.ts';
import { deleteInvoice } from './invoices/delete-invoice.ts';
import { exportInvoices } from './invoices/export-invoices.ts';
import { invoiceAppointments } from './invoices/invoice-appointments.ts';
import { issueInvoice, issueInvoices } from './invoices/issue-invoices.ts';
import { listInvoices } from './invoices/list-invoices.ts';
import { listUninvoiced } from './invoices/list-uninvoiced.ts';
import { readInvoice } from './invoices/read-invoice.ts';
import { uninvoicedColumns } from './invoices/uninvoiced-columns.ts';
import { updateInvoice } from './invoices/update-invoice.ts';
import { voidInvoice } from './invoices/void-invoice.ts';
import { undoWriteOff, writeOffInvoice } from './invoices/write-off.ts';
import { payerColumns } from './payers/export-columns.ts';
import { listPayers } from './payers/list-payers.ts';
import { readClientAccount } from './payers/read-client-account.ts';
import { readPayer } from './payers/read-payer.ts';
import { readStatement } from './payers/read-statement.ts';
import { updatePayer } from './payers/update-payer.ts';
import { applyCredit } from './payments/apply-credit.ts';
import { exportPayments } from './payments/export-payments.ts';
import { listPayments } from './payments/list-payments.ts';
import { readCashUp } from './payments/read-cash-up.ts';
import { readPayment } from './payments/read-payment.ts';
import { refundPayment } from './payments/refund-payment.ts';
import { reversePayment } from './payments/reverse-payment.ts';
import { takePayment, takeSplitPayment } from './payments/take-payment.ts';
import { unallocatePayment } from './payments/unallocate-payment.ts';
import { createProduct } from './products/create-product.ts';
import { productColumns } from './products/export-columns.ts';
import { listProducts } from './products/list-products.ts';
import { updateProduct } from './products/update-product.ts';
import { readBillingSettings } from './settings/read-settings.ts';
import { updateBillingSettings } from './settings/update-settings.ts';
import { createVoucher } from './vouchers/create-voucher.ts';
import { exportVouchers } from './vouchers/export-vouchers.ts';
import { listVouchers } from './vouchers/list-vouchers.ts';
import { followAppointments } from './vouchers/packs.ts';
import { readVoucher } from './vouchers/read-voucher.ts';
import { refundVoucher } from './vouchers/refund-voucher.ts';
import { updateVoucher } from './vouchers/update-voucher.ts';
import { voidVoucher } from './vouchers/void-voucher.ts';

export const billing: Feature = {
  routes: [
    route(accounts.readBillingSettings, readBillingSettings),
    route(accounts.updateBillingSettings, updateBillingSettings),
    route(products.listProducts, listProducts),
    exportRoute(products.listProducts, listProducts, productColumns),
    route(products.createProduct, createProduct),
    route(products.updateProduct, updateProduct),
    route(payers.listPayers, listPayers),
    exportRoute(payers.listPayers, listPayers, payerColumns),
    route(payers.readPayer, readPayer),
    route(payers.updatePayer, updatePayer),
    route(payers.readStatement, readStatement),
    route(payers.readClientAccount, readClientAccount),
    route(invoices.listInvoices, listInvoices),
    longRoute(invoices.exportInvoices, exportInvoices),
    route(invoices.readInvoice, readInvoice),
    route(invoices.createInvoice, createInvoice),
    route(invoices.updateInvoice, updateInvoice),
    route(invoices.deleteInvoice, deleteInvoice),
    route(invoices.issueInvoice, issueInvoice),
    route(invoices.issueInvoices, issueInvoices),
    route(invoices.voidInvoice, voidInvoice),
    route(invoices.writeOffInvoice, writeOffInvoice),
    route(invoices.undoWriteOff, undoWriteOff),
    route(invoices.creditInvoice, creditInvoice),
    route(uninvoiced.listUninvoiced, listUninvoiced),
    exportRoute(uninvoiced.listUninvoiced, listUninvoiced, uninvoicedColumns),
    route(uninvoiced.invoiceAppointments, invoiceAppointments),
    route(payments.listPayments, listPayments),
    longRoute(payments.exportPayments, exportPayments),
    route(payments.readPayment, readPayment),
    route(payments.takePayment, takePayment),
    route(payments.takeSplitPayment, takeSplitPayment),
    route(payments.refundPayment, refundPayment),
    route(payments.reversePayment, reversePayment),
    route(payments.unallocatePayment, unallocatePayment),
    route(payments.applyCredit, applyCredit),
    route(cashUp.readCashUp, readCashUp),
    route(checkOuts.readCheckOut, readCheckOut),
    route(checkOuts.checkOut, checkOut),
    route(vouchers.listVouchers, listVouchers),
    longRoute(vouchers.exportVouchers, exportVouchers),
    route(vouchers.readVoucher, readVoucher),
    route(vouchers.lookUpVoucher, readVoucher),
    route(vouchers.createVoucher, createVoucher),
    route(vouchers.updateVoucher, updateVoucher),
    route(vouchers.voidVoucher, voidVoucher),
    route(vouchers.refundVoucher, refundVoucher),
    route(vouchers.redeemVoucher, redeemVoucher),
    route(vouchers.returnPackSession, returnPackSession),
  ],
  hooks: { appointmentsChanged: [followAppointments] },
};
