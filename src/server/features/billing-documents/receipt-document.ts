import type { Content } from 'pdfmake/interfaces.js';
import { METHOD_NAMES } from '../../../shared/contract/billing.ts';
import type { Payment } from '../../../shared/contract/payments.ts';
import { formatFor, type Format } from '../../../shared/format.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { readBillingSettings, readPayment } from '../billing/index.ts';
import { readLetterhead } from '../clinic/index.ts';
import type { BillingDocument } from './billing-document.ts';
import { labelled, opening, ruledTable, sums, type Fact } from './parts.ts';

const TITLES = { PAYMENT: 'Receipt', REFUND: 'Refund', REVERSAL: 'Reversal' };

export async function receiptDocument(
  ctx: ClinicContext,
  { id }: { id: string },
): Promise<BillingDocument> {
  const payment = await readPayment(ctx, { id });
  const { taxNumber } = await readBillingSettings(ctx);
  const format = formatFor(ctx.clinic);
  const { kind, payer, state } = payment;
  const title = `${TITLES[kind]} ${payment.number}`;
  const amount = format.money(Math.abs(payment.amount));
  const returns = payment.returns.map(({ kind, date, amount }): Fact => [
    `${TITLES[kind]}, ${format.date(date)}`,
    format.money(amount),
  ]);
  const kept = payment.returns.reduce((sum, { amount }) => sum + amount, payment.amount);

  return {
    kind: 'RECEIPT',
    fileName: title,
    recipientId: payer.id,
    summary: `${title}, for ${amount} on ${format.date(payment.date)}, is attached.`,
    unmailable:
      state === 'REVERSED' ? 'This was reversed, so there is no receipt to send.' : undefined,
    pdf: {
      title,
      letterhead: await readLetterhead(ctx),
      watermark: state === 'REVERSED' ? state : undefined,
      content: [
        opening(
          title,
          [
            ...labelled(kind === 'PAYMENT' ? 'Received from' : 'For', payer.name),
            payment.payerAddress ?? '',
          ],
          [
            ['Date', format.date(payment.date)],
            ['Method', METHOD_NAMES[payment.method]],
            ['Reference', payment.reference],
            ['Our tax number', taxNumber],
          ],
        ),
        invoicesPaid(payment, format),
        sums([
          ['Kept as credit', payment.credit > 0 && format.money(payment.credit)],
          [kind === 'PAYMENT' ? 'Received' : TITLES[kind], amount],
          ...returns,
          ['Received in the end', kind === 'PAYMENT' && returns.length > 0 && format.money(kept)],
        ]),
      ],
    },
  };
}

function invoicesPaid({ allocations }: Payment, { date, money }: Format): Content {
  if (allocations.length === 0) return [];
  return ruledTable(
    [
      { header: 'Invoice', width: 80 },
      { header: 'Date', width: 70 },
      { header: 'For the care of' },
      { header: 'Left to pay', width: 76, isFigure: true },
      { header: 'Paid', width: 80, isFigure: true },
    ],
    allocations.map((paid) => [
      paid.number,
      date(paid.date),
      paid.clientName ?? '',
      money(paid.balance),
      money(paid.amount),
    ]),
  );
}
