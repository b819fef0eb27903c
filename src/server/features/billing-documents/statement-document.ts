import { METHOD_NAMES } from '../../../shared/contract/billing.ts';
import type { Input } from '../../../shared/contract/endpoint.ts';
import { ENTRY_NAMES, type readStatement as endpoint } from '../../../shared/contract/payers.ts';
import { formatFor } from '../../../shared/format.ts';
import { dotted } from '../../../shared/words.ts';
import type { Context } from '../../platform/context.ts';
import { readBillingSettings, readStatement } from '../billing/index.ts';
import { readLetterhead } from '../clinic/index.ts';
import type { BillingDocument } from './billing-document.ts';
import { labelled, opening, ruledTable, sums } from './parts.ts';

export async function statementDocument(
  ctx: Context,
  range: Input<typeof endpoint>,
): Promise<BillingDocument> {
  const { payer, from, to, openingBalance, entries, closingBalance } = await readStatement(
    ctx,
    range,
  );
  const { paymentDetails, taxNumber } = await readBillingSettings(ctx);
  const { date, money } = formatFor(ctx.clinic);
  const standing = closingBalance < 0 ? 'In credit' : 'Owed';
  const rows = entries.map(({ kind, number, method, clientName, ...entry }) => [
    date(entry.date),
    dotted(
      `${ENTRY_NAMES[kind]} ${number}`,
      method && METHOD_NAMES[method],
      clientName !== payer.name && clientName,
    ),
    money(entry.amount),
    money(entry.balance),
  ]);

  return {
    kind: 'STATEMENT',
    fileName: `Statement ${to}`,
    recipientId: payer.id,
    summary: `Your statement up to ${date(to)} is attached. ${standing}: ${money(Math.abs(closingBalance))}.`,
    // Narrowed to one practitioner, it would tell the payer a wrong balance.
    unmailable: ctx.actor.ownTakingsOnly
      ? 'You see only a part of this account. Ask a colleague to send the statement.'
      : undefined,
    pdf: {
      title: 'Statement',
      letterhead: await readLetterhead(ctx),
      content: [
        opening(
          'Statement',
          [...labelled('Account of', payer.name), payer.address ?? ''],
          [
            ['From', from && date(from)],
            ['Up to', date(to)],
            ['Our tax number', taxNumber],
          ],
        ),
        ruledTable(
          [
            { header: 'Date', width: 70 },
            { header: 'Entry' },
            { header: 'Amount', width: 76, isFigure: true },
            { header: 'Balance', width: 80, isFigure: true },
          ],
          [[from ? date(from) : '', 'Opening balance', '', money(openingBalance)], ...rows],
        ),
        sums([[standing, money(Math.abs(closingBalance))]]),
        { unbreakable: true, stack: labelled('How to pay', closingBalance > 0 && paymentDetails) },
      ],
    },
  };
}
