import { sql } from 'kysely';
import { VOUCHER_EVENT_NAMES, VOUCHER_KIND_NAMES } from '../../../../shared/contract/vouchers.ts';
import type { FigureDefinition, ReportDefinition } from '../definition.ts';
import { amount, atOnce, BY_PERIOD, CLIENT, DATE } from '../parts.ts';

function movement(label: string, events: string[], definition: string): FigureDefinition {
  const among = `in_range and event = any('{${events.join()}}')`;
  return amount('amount', { label, definition }, among);
}

const MOVEMENTS = {
  sold: movement('Sold', ['SOLD'], 'Gift vouchers and packs sold, without tax, paid or not.'),
  given: movement(
    'Given or imported',
    ['GIVEN', 'IMPORTED'],
    'Gift vouchers given away, and what was left on vouchers brought in from another system.',
  ),
  used: movement(
    'Used',
    ['SPENT', 'RETURNED', 'SESSION_USED', 'SESSION_RETURNED'],
    'Gifts spent and pack sessions used, less what was given back.',
  ),
  refunded: movement(
    'Refunded',
    ['REFUNDED', 'SALE_VOIDED'],
    'What was unspent when a sale was refunded or its invoice voided.',
  ),
  lapsed: movement(
    'Lapsed',
    ['EXPIRED', 'VOIDED', 'REINSTATED'],
    'What was left on vouchers that expired or were voided, less what was restored. An expiry counts on the day after the voucher’s last.',
  ),
};

export const voucherLiability: ReportDefinition = {
  title: 'Voucher liability',
  area: 'Money',
  summary: 'What the clinic still owes on gift vouchers and packs.',
  isClinicWide: true,
  filters: [],
  figures: {
    liability: {
      ...amount('amount', {
        label: 'Liability',
        definition:
          'What was unspent on all gift vouchers and packs, without tax, at the end of the last day, or today if that is earlier. It is the sum of the other figures.',
      }),
      isRunning: true,
    },
    broughtForward: amount(
      'amount',
      { label: 'Brought forward', definition: 'The liability before the first day.' },
      'not in_range',
    ),
    ...MOVEMENTS,
  },
  groupings: {
    period: { ...BY_PERIOD, figures: ['liability', ...Object.keys(MOVEMENTS)] },
    kind: { label: 'Kind', key: 'kind', names: VOUCHER_KIND_NAMES },
  },
  columns: [
    DATE,
    {
      label: 'Voucher',
      kind: 'text',
      value: `coalesce(name, initcap(kind::text))`,
      links: { voucher: 'voucher_id' },
    },
    { ...CLIENT, label: 'Buyer' },
    { label: 'What happened', kind: 'text', value: 'event', names: VOUCHER_EVENT_NAMES },
    { label: 'Change', kind: 'money', value: 'amount' },
  ],
  rows: (_ctx, { from, to, today }) => sql`
    select e.date, e.voucher_id::text || e.event::text || e.amount as position, e.voucher_id, e.event, e.amount,
      e.date >= ${from} as in_range, v.kind, v.name, v.buyer_client_id as client_id
    from liability_entries e join vouchers v on v.id = e.voucher_id
    where e.date <= ${to} and e.date <= ${today}`,
  portions: atOnce,
};
