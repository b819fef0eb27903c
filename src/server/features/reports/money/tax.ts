import { sql } from 'kysely';
import type { ReportDefinition } from '../definition.ts';
import { BY_PERIOD, DATE, isChosen } from '../parts.ts';
import { INVOICE, issuedLines, PAYER } from './books.ts';

export const tax: ReportDefinition = {
  title: 'Tax',
  area: 'Money',
  summary: 'The tax on invoices and credit notes, by rate.',
  filters: ['practitionerId', 'serviceId'],
  figures: {
    tax: {
      label: 'Tax',
      kind: 'money',
      sum: 'sum(tax)',
      definition:
        'The tax on invoices less that on credit notes, by their dates, paid or not. A pack is taxed when it is sold. A gift voucher bears none, and is shown apart from a rate of 0%.',
    },
    net: {
      label: 'Net',
      kind: 'money',
      sum: 'sum(net)',
      definition: 'Invoices less credit notes, after discounts and without tax.',
    },
    total: {
      label: 'Total',
      kind: 'money',
      sum: 'sum(net + tax)',
      definition: 'Net and tax together: the total of the invoice list.',
    },
  },
  groupings: {
    rate: {
      label: 'Rate',
      key: 'rate',
      name: `group_key || '%'`,
      none: 'Gift vouchers (no tax)',
    },
    period: BY_PERIOD,
  },
  columns: [
    DATE,
    INVOICE,
    PAYER,
    { label: 'For', kind: 'text', value: 'description' },
    { label: 'Rate', kind: 'percent', value: 'rate' },
    { label: 'Net', kind: 'money', value: 'net' },
    { label: 'Tax', kind: 'money', value: 'tax' },
  ],
  rows: (ctx, question) => sql`
    select * from (
      select i.date, i.number || lpad(l.position::text, 4, '0') as position, i.number, i.id as invoice_id,
        i.payer_id, l.practitioner_id, l.service_id, l.description, l.net, l.tax,
        case when l.voucher_id is null or l.voucher_id not in (select id from vouchers where kind = 'GIFT')
          then trim_scale(l.tax_rate) end as rate
      from ${issuedLines(ctx, question)}
    ) lines where ${isChosen(question)}`,
};
