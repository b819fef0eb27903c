import type { FieldOf } from '../../../../../shared/import-kinds.ts';
import type { ImportedVoucher } from '../../../billing/index.ts';
import { type Cells, faultIn } from '../../records/cells.ts';
import {
  CLIENT_COLUMNS,
  clientClues,
  readClient,
  type RowClient,
} from '../../records/client-cells.ts';
import { type Content, RowFault } from '../../records/record-row.ts';
import type { RowKind } from '../../records/row-kind.ts';

type Field = FieldOf<'vouchers'>;
/** Its code is as the file has it. */
export type VoucherContent = Content & Omit<ImportedVoucher, 'id' | 'holderId'>;

const MOST_SESSIONS = 1000;
const OVER = /^(void(ed)?|cancell?ed|expired|refunded|redeemed|used( up)?|inactive|closed)$/i;

export const voucherRows: RowKind<Field, VoucherContent> = {
  names: {
    ...CLIENT_COLUMNS,
    clientName: `${CLIENT_COLUMNS.clientName}, holder, owner`,
    code: 'number, card number, no, serial number, voucher, gift card',
    name: 'package, package name, pack, pack name, item, product',
    balance:
      'remaining balance, balance remaining, current balance, remaining value, value remaining, amount remaining, amount left, value left',
    sessions:
      'sessions remaining, remaining sessions, visits left, visits remaining, remaining visits, credits left, credits remaining',
    service: 'services, treatment, treatments, appointment type, valid for',
    recipientName: 'recipient name, to, for',
    issuedOn:
      'issued, issue date, purchase date, purchased, purchased at, sold on, created at, date',
    expiresOn: 'expires, expires at, expiry, expiry date, expiration date, valid until',
    status: 'state',
    oldId: 'id, guid',
  },
  filler: /^(giftvoucher|giftcard|voucher|gift|package|pack)/,
  needs: [{ what: 'the balance or the sessions left', fields: ['balance', 'sessions'] }],
  dates: ['issuedOn', 'expiresOn'],
  amounts: ['balance'],
  hasTwins: true,

  read(cells) {
    const balance = cells.amount('balance');
    const sessions = cells.count('sessions', MOST_SESSIONS);
    if (balance === undefined && sessions === undefined) cells.missing('balance', 'balance');
    // A list of gifts and packs together may give a gift no sessions as 0.
    const isPack = Boolean(sessions || (sessions === 0 && cells.first('service')));
    const holder = isPack ? readClient(cells) : readGiftHolder(cells);
    const [code] = cells.ids('code');
    if (code && code.length > 32)
      throw faultIn(cells.first('code')!, 'is longer than 32 characters');
    if (!code && !holder && !cells.first('oldId') && !cells.first('recipientName'))
      throw new RowFault('The row has no code, and names nobody.');

    const content = {
      ...{ code, balance: balance ?? 0, sessions: sessions || undefined },
      name: cells.text('name', 200),
      serviceIds: sessions ? readServices(cells) : [],
      recipientName:
        cells.text('recipientName', 200) ??
        (holder ? undefined : clientClues(cells)?.name.slice(0, 200) || undefined),
      issuedOn: cells.pastDate('issuedOn'),
      expiresOn: cells.date('expiresOn', '2099-12-31'),
    };
    const { name, issuedOn, recipientName } = content;
    const identity = code ? [code] : [holder?.asWritten ?? recipientName, name, issuedOn];
    const isLive = (isPack ? sessions : balance) && !isOver(cells, content.expiresOn);
    if (isLive && isPack && balance === undefined)
      cells.problems.push(
        'The row has no balance, so the pack’s sessions will count as no income.',
      );
    return { client: holder?.client, identity, content: isLive ? content : null };
  },

  describe: ({ code, balance, sessions, expiresOn }, format) => ({
    Code: code ?? 'A new one',
    Balance: format.money(balance),
    'Sessions left': sessions ? format.number(sessions) : undefined,
    Expires: expiresOn && format.date(expiresOn),
  }),
};

/** A gift works by its code, so it comes along even if its holder is no client. */
function readGiftHolder(cells: Cells<Field>): RowClient | undefined {
  const clues = clientClues(cells);
  if (!clues) return undefined;
  try {
    return readClient(cells);
  } catch (error) {
    if (!(error instanceof RowFault) || !cells.first('code')) throw error;
    cells.problems.push(
      'No one client fits this row, so the gift is on nobody’s page. Its code works.',
    );
    return undefined;
  }
}

function readServices(cells: Cells<Field>): string[] {
  const written = cells.text('service', 2000) ?? cells.missing('service', 'service for the pack');
  const matches = written
    .split(/[;|\n]/)
    .flatMap((name) => (name.trim() ? cells.layout.services.match(name.trim()) : []));
  const unknown = matches.find(({ known }) => !known);
  if (unknown) throw new RowFault(`“${unknown.name}” is not matched to a service.`);
  if (matches.length === 0) cells.missing('service', 'service for the pack');
  return [...new Set(matches.map(({ known }) => known!.id))];
}

function isOver(cells: Cells<Field>, expiresOn: string | undefined): boolean {
  const status = cells.first('status')?.text ?? '';
  const isExpired = expiresOn !== undefined && expiresOn < cells.layout.settings.today;
  if (isExpired) cells.problems.push('It has expired, so it was left out.');
  else if (OVER.test(status)) cells.problems.push(`It is marked “${status}”, so it was left out.`);
  return isExpired || OVER.test(status);
}
