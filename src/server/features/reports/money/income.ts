import { sql } from 'kysely';
import { METHOD_NAMES } from '../../../../shared/contract/billing.ts';
import type { Context } from '../../../platform/context.ts';
import { allOf, isBetween } from '../../../platform/database/conditions.ts';
import { narrowedTo, paymentNumber } from '../../billing/index.ts';
import type { Question, ReportDefinition, Sql } from '../definition.ts';
import { amount, BY_PERIOD, BY_PRACTITIONER, CLIENT, DATE, isChosen } from '../parts.ts';
import { issuedLines, lineItem } from './books.ts';
import { paymentParts } from './payment-parts.ts';

function rows(ctx: Context, question: Question): Sql {
  const { by, practitionerId, serviceId, today } = question;
  const isSplit = by === 'practitioner' || by === 'service' || !!practitionerId || !!serviceId;
  const own = narrowedTo(ctx);
  return sql`
    select *,
      case when source = 'LINE' then amount else 0 end as invoiced,
      case when source = 'PAYMENT' and method <> 'VOUCHER' then amount else 0 end as received
    from (
      select 'LINE' as source, i.date, i.number || lpad(l.position::text, 4, '0') as position, i.number,
        l.description, i.id as invoice_id, null::uuid as payment_id, l.voucher_id,
        coalesce(i.client_id, i.payer_client_id) as client_id, l.practitioner_id, l.service_id, ${lineItem} as item,
        null as method, l.net + l.tax as amount, l.tax,
        case when l.voucher_id is null then l.net else 0 end as earned
      from ${issuedLines(ctx, question)}
      union all
      select 'PAYMENT', date, ${paymentNumber} || coalesce(line_id::text, ''), ${paymentNumber},
        concat_ws(': ', initcap(kind::text), description), null, id, null,
        client_id, practitioner_id, service_id, item, method::text, part, 0, 0
      from (${paymentParts(ctx, question, isSplit)}) p
      union all
      select 'PACK', date, lpad(id::text, 12, '0'), 'Pack',
        case when event = 'SESSION_USED' then 'Session used' else 'Session given back' end, null, null, voucher_id,
        client_id, practitioner_id, service_id, service_id::text, null, -amount, 0, -amount
      from voucher_entries
      where event in ('SESSION_USED', 'SESSION_RETURNED') and amount <> 0
        and ${allOf(isBetween('date', question), own && sql`practitioner_id = ${own}`)}
      union all
      select 'FORFEIT', date, voucher_id::text || event::text, 'Voucher', initcap(event::text), null, null, voucher_id,
        null, null, null, 'VOUCHERS', null, -amount, 0, 0
      from liability_entries
      where event in ('EXPIRED', 'VOIDED', 'REINSTATED') and ${isBetween('date', question)}
        and date <= ${today} and ${!own}
    ) entries where ${isChosen(question)}`;
}

export const income: ReportDefinition = {
  title: 'Income',
  area: 'Money',
  summary: 'What was invoiced, received and earned.',
  filters: ['practitionerId', 'serviceId'],
  figures: {
    invoiced: amount('invoiced', {
      label: 'Invoiced',
      better: 'up',
      definition:
        'Invoices less credit notes, with tax, by their dates: the total of the invoice list. Sales of vouchers are in it. Drafts, void invoices and imported opening balances are not.',
    }),
    received: amount('received', {
      label: 'Received',
      better: 'up',
      definition:
        'Payments less refunds and reversals, by their dates, as in the payment list. Spending a gift voucher brings no money in. For a practitioner or a service, each payment is shared among the lines of the invoices that it went to.',
    }),
    earned: amount('earned', {
      label: 'Earned',
      better: 'up',
      definition:
        'Income without tax, each amount once: invoiced, less tax and vouchers sold, plus pack sessions. A voucher is income when it is used.',
    }),
    tax: amount('tax', { label: 'Tax', definition: 'The tax in what was invoiced.' }),
    vouchersSold: amount(
      '(invoiced - tax)',
      {
        label: 'Vouchers sold',
        definition: 'Gift vouchers and packs invoiced, less those refunded, without tax.',
      },
      'voucher_id is not null',
    ),
    packSessions: amount(
      'amount',
      {
        label: 'Pack sessions',
        definition:
          'Each session’s share of its pack’s price, without tax, on the day it was used.',
      },
      `source = 'PACK'`,
    ),
    giftsSpent: amount(
      'amount',
      {
        label: 'Gifts spent',
        definition: 'What gift vouchers paid of invoices, less what went back on them.',
      },
      `method = 'VOUCHER'`,
    ),
    forfeited: amount(
      'amount',
      {
        label: 'Vouchers lapsed',
        definition:
          'What was left on vouchers that expired or were voided, less what was restored. It is in no other figure here.',
      },
      `source = 'FORFEIT'`,
    ),
  },
  groupings: {
    period: BY_PERIOD,
    practitioner: BY_PRACTITIONER,
    service: {
      label: 'Service',
      key: 'item',
      name: `coalesce(
        (select name from services where id::text = group_key), (select name from products where id::text = group_key),
        case group_key when 'VOUCHERS' then 'Vouchers' when 'CREDIT' then 'Paid on account' else 'Other lines' end)`,
    },
    method: {
      label: 'Method',
      key: 'method',
      names: METHOD_NAMES,
      figures: ['received', 'giftsSpent'],
    },
  },
  columns: [
    DATE,
    {
      label: 'Record',
      kind: 'text',
      value: 'number',
      links: { invoice: 'invoice_id', payment: 'payment_id', voucher: 'voucher_id' },
    },
    CLIENT,
    { label: 'For', kind: 'text', value: 'description' },
    { label: 'Method', kind: 'text', value: 'method', names: METHOD_NAMES },
    { label: 'Invoiced', kind: 'money', value: 'nullif(invoiced, 0)' },
    { label: 'Tax', kind: 'money', value: 'nullif(tax, 0)' },
    { label: 'Earned', kind: 'money', value: 'nullif(earned, 0)' },
    { label: 'Received', kind: 'money', value: 'nullif(received, 0)' },
    {
      label: 'Off a voucher',
      kind: 'money',
      value: `case when source in ('PACK', 'FORFEIT') or method = 'VOUCHER' then amount end`,
    },
  ],
  rows,
};
