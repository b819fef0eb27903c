import { sql } from 'kysely';
import type { Context } from '../../../platform/context.ts';
import { forEach } from '../../../platform/database/for-each.ts';
import { seesInvoice } from '../../billing/index.ts';
import type { FigureDefinition, Question, ReportDefinition, Sql } from '../definition.ts';
import { amount, atOnce, BY_PRACTITIONER, CLIENT, DATE, isChosen, nameIn } from '../parts.ts';
import { INVOICE, PAYER, undoing } from './books.ts';

const AGES = {
  notDue: 'Not yet due',
  upTo30: '1–30 days',
  upTo60: '31–60 days',
  upTo90: '61–90 days',
  over90: 'Over 90 days',
};

/** What is owed now, with all that has happened to it since the day taken back. */
function rows(ctx: Context, question: Question): Sql {
  const day = sql`${question.to < question.today ? question.to : question.today}::date`;
  // A reversal is entered today but stands on an earlier day, though not before what it undoes.
  const countsFrom = sql`case when a.amount > 0 then a.date else greatest(
    coalesce(${undoing('date')}, a.date),
    (select max(date) from allocations
      where invoice_id = a.invoice_id and payment_id = a.payment_id and amount > 0 and id < a.id)) end`;
  return sql`
    select i.date, i.created_at::text || i.id as position, i.number, i.id as invoice_id, i.client_id, i.payer_id,
      i.practitioner_id, i.due_date, i.total, owed, greatest(late, 0) as late,
      case when late <= 0 then 'notDue' when late <= 30 then 'upTo30' when late <= 60 then 'upTo60'
        when late <= 90 then 'upTo90' else 'over90' end as age
    from (
      select invoice_id, sum(amount) as owed from (
        select id as invoice_id, balance as amount from invoices where balance > 0
        union all
        select invoice_id, amount from allocations a where a.date > ${day} and ${countsFrom} > ${day}
        union all
        select credits_invoice_id, -total from invoices
        where credits_invoice_id is not null and status = 'ISSUED' and date > ${day}
        union all
        select invoice_id, amount from write_offs where date > ${day}
      ) changes
      where not exists (select from invoices where id = changes.invoice_id and date > ${day})
      group by invoice_id having sum(amount) > 0
    ) debts,
    ${forEach(sql`select * from invoices where id = debts.invoice_id`)} i,
    lateral (select ${day} - coalesce(i.due_date, i.date) as late) lateness
    where i.status = 'ISSUED' and i.date <= ${day} and ${seesInvoice(ctx)} and ${isChosen(question)}`;
}

function aged(age: keyof typeof AGES, when: string): FigureDefinition {
  const definition = `What was owed on invoices that were ${when}.`;
  const better = age === 'notDue' ? undefined : 'down';
  return amount('owed', { label: AGES[age], definition, better }, `age = '${age}'`);
}

export const agedDebt: ReportDefinition = {
  title: 'Aged debt',
  area: 'Money',
  summary: 'Who owes what, and how long it has been due.',
  isBalance: true,
  filters: ['practitionerId'],
  figures: {
    owed: amount('owed', {
      label: 'Owed',
      better: 'down',
      definition:
        'What was left to pay on issued invoices and opening balances at the end of the last day, or today if that is earlier. A payer’s credit is not taken off until it is applied. An invoice is a practitioner’s if all its lines are.',
    }),
    notDue: aged('notDue', 'not past their due date'),
    upTo30: aged('upTo30', '1 to 30 days past their due date'),
    upTo60: aged('upTo60', '31 to 60 days past their due date'),
    upTo90: aged('upTo90', '61 to 90 days past their due date'),
    over90: aged('over90', 'more than 90 days past their due date'),
  },
  groupings: {
    age: { label: 'Age', key: 'age', names: AGES, figures: ['owed'] },
    payer: {
      label: 'Payer',
      key: 'payer_id',
      name: nameIn('payers', 'group_key'),
      namesClients: true,
    },
    practitioner: { ...BY_PRACTITIONER, none: 'Several, or none' },
  },
  columns: [
    DATE,
    INVOICE,
    PAYER,
    CLIENT,
    { label: 'Due', kind: 'date', value: 'due_date' },
    { label: 'Days late', kind: 'number', value: 'late' },
    { label: 'Total', kind: 'money', value: 'total' },
    { label: 'Owed', kind: 'money', value: 'owed' },
  ],
  rows,
  portions: atOnce,
};
