import type { Content } from 'pdfmake/interfaces.js';
import {
  VOUCHER_KIND_NAMES,
  VOUCHER_STATE_NAMES,
  type Voucher,
} from '../../../shared/contract/vouchers.ts';
import { formatFor, type Format } from '../../../shared/format.ts';
import type { Context } from '../../platform/context.ts';
import { CONTENT_WIDTH, PDF_COLOURS } from '../../platform/pdf/look.ts';
import { readVoucher } from '../billing/index.ts';
import { readLetterhead } from '../clinic/index.ts';
import type { BillingDocument } from './billing-document.ts';

export async function voucherDocument(
  ctx: Context,
  { id }: { id: string },
): Promise<BillingDocument> {
  const voucher = await readVoucher(ctx, { id });
  const format = formatFor(ctx.clinic);
  const title = VOUCHER_KIND_NAMES[voucher.kind];
  const ended = voucher.state === 'ACTIVE' ? undefined : VOUCHER_STATE_NAMES[voucher.state];
  return {
    kind: 'VOUCHER',
    fileName: title,
    recipientId: voucher.buyer?.id,
    summary: `Your ${title.toLowerCase()} (${worth(voucher, format)}) is attached. Its code is ${voucher.code}.`,
    unmailable: ended && `This voucher can no longer be used: ${ended.toLowerCase()}.`,
    pdf: {
      title,
      letterhead: await readLetterhead(ctx),
      watermark: ended?.toUpperCase(),
      content: card(voucher, title, format),
    },
  };
}

function worth({ kind, amount, percent, uses }: Voucher, { money, number }: Format): string {
  if (kind === 'PACK') return uses === 1 ? '1 session' : `${uses} sessions`;
  if (kind === 'GIFT') return money(amount ?? 0);
  return `${percent === null ? money(amount ?? 0) : `${number(percent)}%`} off`;
}

function terms(voucher: Voucher, { money, date }: Format): string {
  const { kind, amount, balance, uses, used, services, expiresOn } = voucher;
  return [
    services.length > 0 && `For ${services.map(({ name }) => name).join(', ')}.`,
    kind === 'GIFT' &&
      (balance === amount ? 'It can be spent in parts.' : `${money(balance)} is left.`),
    kind === 'PACK' && used > 0 && `Sessions left: ${(uses ?? 0) - used}.`,
    expiresOn ? `Valid until ${date(expiresOn)}.` : 'It does not expire.',
    'Give the code when you book or pay.',
  ]
    .filter(Boolean)
    .join(' ');
}

function card(voucher: Voucher, title: string, format: Format): Content {
  const { name, recipientName, message, code } = voucher;
  const face: Content[] = [
    { text: title.toUpperCase(), characterSpacing: 3, fontSize: 11 },
    { text: worth(voucher, format), fontSize: 46, bold: true, margin: [0, 12, 0, 0] },
    { text: name ?? '', fontSize: 14 },
  ];
  const back: Content[] = [
    { text: recipientName ? `For ${recipientName}` : '', fontSize: 16, bold: true },
    { text: message ?? '', fontSize: 12, italics: true, margin: [0, 6, 0, 18] },
    { qr: code, fit: 84 },
    { text: code, fontSize: 20, bold: true, characterSpacing: 2, margin: [0, 12, 0, 10] },
    { text: terms(voucher, format), style: 'quiet' },
  ];
  return {
    alignment: 'center',
    layout: 'noBorders',
    table: {
      widths: [CONTENT_WIDTH],
      body: [
        [{ stack: face, fillColor: PDF_COLOURS.accent, color: '#fff', margin: [30, 34, 30, 28] }],
        [{ stack: back, fillColor: PDF_COLOURS.tint, margin: [50, 24, 50, 28] }],
      ],
    },
  };
}
