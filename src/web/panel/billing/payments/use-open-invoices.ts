import { listInvoices, type InvoiceSummary } from '../../../../shared/contract/invoices.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { useApi } from '../../../lib/use-api.ts';
import { STILL_TO_PAY } from '../invoices/states.ts';

/** A payer's unpaid invoices, oldest first. Past one page of them, it is the oldest that are given. */
export function useOpenInvoices(payerId?: string | null): {
  invoices?: InvoiceSummary[];
  total: number;
} {
  const { pageSize } = LIMITS;
  const pageOf = (page: number): object | null =>
    payerId && page > 0 ? { payerId, state: STILL_TO_PAY, pageSize, page } : null;
  const total = useApi(listInvoices, pageOf(1)).data?.total ?? 0;
  const lastPage = Math.max(1, Math.ceil(total / pageSize));
  const last = useApi(listInvoices, pageOf(lastPage)).data?.items;
  const before = useApi(listInvoices, pageOf(lastPage - 1)).data?.items ?? [];
  return { invoices: last && [...before, ...last].toReversed(), total };
}
