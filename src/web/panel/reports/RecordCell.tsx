import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Cell, RecordColumn } from '../../../shared/contract/reports.ts';
import type { Format } from '../../../shared/format.ts';
import { invoicePath, payerPath, paymentPath, voucherPath } from '../billing/paths.ts';
import { useFormat } from '../ui/me.ts';
import { RowButton } from '../ui/RowButton.tsx';

const PATHS = {
  client: (id: string) => `/clients/${id}`,
  programme: (id: string) => `/programmes/requests/${id}/details`,
  invoice: invoicePath,
  payment: paymentPath,
  payer: payerPath,
  voucher: voucherPath,
};

interface Props {
  kind: RecordColumn['kind'];
  cell: Cell;
  /** An appointment has a card, and no page. */
  onAppointment: (id: string) => void;
}

export function RecordCell({ kind, cell: { value, link }, onAppointment }: Props): ReactNode {
  const format = useFormat();
  if (value === null) return null;
  const words = inWords(kind, value, format);
  if (!link) return words;
  if (link.to !== 'appointment') return <Link to={PATHS[link.to](link.id)}>{words}</Link>;
  return <RowButton onClick={() => onAppointment(link.id)}>{words}</RowButton>;
}

function inWords(kind: Props['kind'], value: string | number, format: Format): string {
  if (typeof value === 'string') {
    if (kind === 'date') return format.date(value);
    return kind === 'time' ? format.timeOfDay(value) : value;
  }
  if (kind === 'money') return format.money(value);
  return format.number(value) + (kind === 'minutes' ? ' min' : kind === 'percent' ? '%' : '');
}
