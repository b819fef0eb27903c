import type { Content } from 'pdfmake/interfaces.js';
import { METHOD_NAMES } from '../../../shared/contract/billing.ts';
import type { Invoice, InvoiceLine } from '../../../shared/contract/invoices.ts';
import type { Format } from '../../../shared/format.ts';
import { dotted } from '../../../shared/words.ts';
import { PDF_COLOURS } from '../../platform/pdf/look.ts';
import { labelled, opening, ruledTable, sums, type Fact } from './parts.ts';
import { paymentLinkOf } from './payment-link.ts';

export function invoiceContent(invoice: Invoice, title: string, format: Format): Content {
  const { printed, credits, dueDate } = invoice;
  const forWhom = printed.clientName !== printed.payerName && printed.clientName;
  return [
    opening(
      title,
      [
        ...labelled('Billed to', printed.payerName),
        printed.payerAddress ?? '',
        ...labelled('For the care of', forWhom),
      ],
      [
        ['Date', format.date(invoice.date)],
        ['Due', !credits && dueDate && format.date(dueDate)],
        ['Corrects invoice', credits && `${credits.number}, ${format.date(credits.date)}`],
        ['Reference', invoice.reference],
        ['Policy number', printed.policyNumber],
        ['Our tax number', printed.taxNumber],
      ],
    ),
    lineTable(invoice, format),
    sums([...totals(invoice, format), ...settled(invoice, format)]),
    ...labelled(credits ? 'Reason' : 'Note', invoice.note),
    ...labelled(
      'Voided',
      invoice.voidedAt && `${format.date(invoice.voidedAt)}. ${invoice.voidReason ?? ''}`,
    ),
    invoice.balance > 0 ? howToPay(invoice) : [],
    { text: printed.footer ?? '', style: 'quiet', margin: [0, 18, 0, 0] },
  ];
}

function lineTable({ lines, pricesIncludeTax }: Invoice, format: Format): Content {
  const hasTax = lines.some(({ taxRate }) => taxRate > 0);
  const amount = hasTax ? (pricesIncludeTax ? 'With tax' : 'Before tax') : 'Amount';
  return ruledTable(
    [
      { header: 'Description' },
      { header: 'Qty', width: 36, isFigure: true },
      { header: 'Price', width: 76, isFigure: true },
      { header: 'Tax', width: 40, isFigure: true },
      { header: amount, width: 80, isFigure: true },
    ],
    lines.map((line) => [
      [line.description, { text: lineDetails(line, format), style: 'quiet' }],
      format.number(line.quantity),
      format.money(line.unitPrice),
      `${format.number(line.taxRate)}%`,
      format.money(line.amount),
    ]),
  );
}

function lineDetails(line: InvoiceLine, format: Format): string {
  const { serviceDate, practitionerName, registrationNumber, discountAmount } = line;
  return dotted(
    serviceDate && format.date(serviceDate),
    practitionerName,
    registrationNumber && `Reg. no. ${registrationNumber}`,
    discountAmount !== 0 && `${format.money(Math.abs(discountAmount))} off`,
  );
}

function totals({ net, taxes, total, credits }: Invoice, { money, number }: Format): Fact[] {
  const isTaxed = taxes.some(({ rate }) => rate > 0);
  const byRate = taxes.map(({ rate, net, tax }): Fact => [
    `Tax at ${number(rate)}% on ${money(net)}`,
    money(tax),
  ]);
  return [
    ['Before tax', isTaxed && money(net)],
    ...(isTaxed ? byRate : []),
    [credits ? 'Total credited' : 'Total', money(total)],
  ];
}

/** What has happened to it since it was issued: the one part of the page that can change. */
function settled({ settlements, balance, status }: Invoice, { money, date }: Format): Fact[] {
  if (settlements.length === 0 || status !== 'ISSUED') return [];
  const entries = settlements.map(({ kind, method, number, amount, ...entry }): Fact => {
    const what = {
      PAYMENT:
        amount < 0
          ? 'Payment taken back'
          : `Paid by ${METHOD_NAMES[method ?? 'OTHER'].toLowerCase()}`,
      CREDIT_NOTE: `Credit note ${number}`,
      WRITE_OFF: amount < 0 ? 'Write-off taken back' : 'Written off',
    }[kind];
    return [`${what}, ${date(entry.date)}`, money(-amount)];
  });
  return [...entries, ['Left to pay', money(balance)]];
}

function howToPay({ printed, number, balance }: Invoice): Content {
  const { paymentDetails } = printed;
  const link = paymentLinkOf({ ...printed, number, balance });
  if (!paymentDetails && !link) return [];
  const online: Content[] = link
    ? [
        ...labelled('Pay online', 'Scan the code, or open'),
        { text: link, link, color: PDF_COLOURS.accent },
      ]
    : [];
  return {
    unbreakable: true,
    margin: [0, 16, 0, 0],
    columnGap: 24,
    columns: [
      { width: 360, stack: [...labelled('How to pay', paymentDetails), ...online] },
      link ? { qr: link, fit: 112, alignment: 'right', margin: [0, 10, 0, 0] } : '',
    ],
  };
}
