import type { FieldOf } from '../../../../../shared/import-kinds.ts';
import { type Cells, faultIn } from '../../records/cells.ts';
import { CLIENT_COLUMNS, NAMES_A_CLIENT, readClient } from '../../records/client-cells.ts';
import type { KnownClient } from '../../records/client-index.ts';
import { readDay } from '../../records/read-moment.ts';
import type { RowKind } from '../../records/row-kind.ts';
import { wordsOf } from '../../records/words.ts';
import { excerpt } from '../../tables/table.ts';

type Field = FieldOf<'balances'>;

export interface BalanceContent {
  /** What is owed; below zero, a credit. */
  amount: number;
  date?: string;
  dueDate?: string;
  /** Somebody other than the client, such as an insurer. */
  payer?: string;
  reference?: string;
  description?: string;
  assumed: { today: string };
}

const THE_CLIENT = /^(patient|client|self|self[- ]?(pay|funded|paying)|private|none)$/i;

export const balanceRows: RowKind<Field, BalanceContent> = {
  names: {
    ...CLIENT_COLUMNS,
    owed: 'balance, opening balance, balance due, outstanding, outstanding balance, amount outstanding, amount due, owed, owing, owes, debt, debit',
    credit: 'account credit, credit balance, in credit, unallocated',
    date: 'invoice date, issue date, balance date, as of, purchase date',
    dueDate: 'due, due on',
    payer: 'insurer, invoice to, billed to, bill to',
    reference: 'invoice no, invoice, reference, ref',
    description: 'item, service, details, note, notes',
    oldId: 'sale id, line id',
  },
  filler: /^account/,
  needs: [NAMES_A_CLIENT, { what: 'the amount owed or the credit', fields: ['owed', 'credit'] }],
  dates: ['date', 'dueDate'],
  amounts: ['owed', 'credit'],
  hasTwins: true,

  read(cells) {
    if (!cells.first('owed') && !cells.first('credit')) cells.missing('owed', 'amount');
    // A column of credits may have them with a minus or without.
    const amount = (cells.signedAmount('owed') ?? 0) - Math.abs(cells.signedAmount('credit') ?? 0);
    const { client, asWritten } = readClient(cells);
    const payer = readPayer(cells, client);
    const reference = cells.text('reference', 60);
    const written = cells.first('description')?.text;
    const description = written && excerpt(written, 400);
    const date = readDay(cells, 'date');
    const dueDate = cells.date('dueDate');
    if (date && dueDate && dueDate < date)
      throw faultIn(cells.first('dueDate')!, 'is before the date');

    const assumed = { today: cells.layout.settings.today };
    const content = { amount, date, dueDate, payer, reference, description, assumed };
    // Without the date, which in a list of balances is the day on which the list was made.
    // A list of credits alone says nothing of debts, and so must not replace them.
    const list = cells.layout.columns.has('owed') ? undefined : 'credits';
    const identity = [asWritten, payer, reference, description, list];
    return { client, identity, content: amount === 0 ? null : content };
  },

  describe: ({ amount, date, payer, reference }, format) => ({
    Balance: amount > 0 ? `Owes ${format.money(amount)}` : `${format.money(-amount)} in credit`,
    Date: date && format.date(date),
    Payer: payer,
    Invoice: reference,
  }),
};

function readPayer(cells: Cells<Field>, client: KnownClient): string | undefined {
  const payer = cells.text('payer', 200);
  if (!payer || THE_CLIENT.test(payer) || payer === cells.first('clientName')?.text)
    return undefined;
  const own = wordsOf([client.firstName, client.preferredName, client.lastName].join(' '));
  return wordsOf(payer).every((word) => own.includes(word)) ? undefined : payer;
}
