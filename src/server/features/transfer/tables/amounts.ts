import type { DecimalMark } from '../../../../shared/contract/import-options.ts';
import type { FilePreview } from '../../../../shared/contract/import-results.ts';
import { currencyDigits } from '../../../../shared/money.ts';
import type { Column } from './match-columns.ts';
import type { Table } from './table.ts';

const NUMBER = /[.,]?\d(?:[\d.,'’\s]*\d)?/;
const LONGEST_AMOUNT = 40;
/** Groups of three, or of two before the last as in India. */
const GROUPED = /^(\d*|[1-9]\d{0,2}([.,'’\s]\d{3})+|[1-9]\d?(,\d\d)+,\d{3})$/;
const OTHER_MARK = { '.': ',', ',': '.' } as const;

/** The decimal mark that a number can only have: null if either would do, undefined for 1.234. */
function ownMark(number: string): DecimalMark | null | undefined {
  const marks = number.match(/[.,]/g) as DecimalMark[] | null;
  const last = marks?.at(-1);
  if (!marks || !last) return null;
  if (marks.length > 1) return marks[0] === last ? OTHER_MARK[last] : last;
  return /^[1-9]\d{0,2}[.,]\d{3}$/.test(number) ? undefined : last;
}

/** The mark that the file's amounts prove. It is never guessed from the clinic's country. */
export function chooseDecimalMark(
  { rows }: Table,
  columns: Column<string>[],
): { mark: DecimalMark | undefined; ambiguous: FilePreview['ambiguousDate'] } {
  const proven = new Set<DecimalMark>();
  let ambiguous: FilePreview['ambiguousDate'] = null;
  for (const { index, name } of columns) {
    for (const { cells, numbers } of rows) {
      const cell = cells[index] ?? '';
      if (numbers?.includes(index) || cell.length > LONGEST_AMOUNT) continue;
      const mark = ownMark(NUMBER.exec(cell)?.[0] ?? '');
      if (mark) proven.add(mark);
      else if (mark === undefined) ambiguous ??= { column: name, example: cell };
    }
  }
  const mark = proven.size === 1 ? [...proven][0] : undefined;
  return { mark, ambiguous: mark ? null : ambiguous };
}

export type AmountReader = (cell: string, mark?: DecimalMark) => number | string;

/** Reads a cell into minor units, which may be below zero, or returns why it cannot. */
export function amountReader(currency: string, locale: string): AmountReader {
  const digits = currencyDigits(currency);
  const signs = new Set(['', ...signsOf(currency, locale)]);

  return (cell, fileMark) => {
    if (/^(free|no charge|nil|gratis)$/i.test(cell)) return 0;
    const number = cell.length > LONGEST_AMOUNT ? undefined : NUMBER.exec(cell)?.[0];
    if (!number) return 'is not an amount';
    // As in 45,- and 45.–
    const around = cell.replace(number, ' ').replace(/ [.,][-–—]+/, ' ');
    const minuses = around.match(/[-−–]|\(.*\)|\bcr\b/gi)?.length ?? 0;
    const sign = around.replace(/\b[cd]r\b|[-−–+().\s]/gi, '').toLowerCase();
    if (!signs.has(sign) || minuses > 1) return `is not an amount in ${currency}`;

    const own = ownMark(number);
    const mark = own === undefined ? fileMark : (own ?? '.');
    if (!mark) return 'could have thousands or decimals after its mark';
    const [whole = '', fraction = '', ...more] = number.split(mark);
    if (more.length > 0 || !GROUPED.test(whole) || /\D/.test(fraction)) return 'is not an amount';
    if (/[1-9]/.test(fraction.slice(digits))) return `has more decimals than ${currency} has`;
    const minor = Number(whole.replace(/\D/g, '') + fraction.slice(0, digits).padEnd(digits, '0'));
    return minuses > 0 && minor > 0 ? -minor : minor;
  };
}

/** Such as "aud", "a$" and "$". */
function signsOf(currency: string, locale: string): string[] {
  const displays = ['code', 'symbol', 'narrowSymbol'] as const;
  return [locale, 'en'].flatMap((language) =>
    displays.map((currencyDisplay) => {
      const format = new Intl.NumberFormat(language, {
        style: 'currency',
        currency,
        currencyDisplay,
      });
      const sign = format.formatToParts(1).find(({ type }) => type === 'currency')?.value ?? '';
      return sign.replace(/[.\s]/g, '').toLowerCase();
    }),
  );
}
