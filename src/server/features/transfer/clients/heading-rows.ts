// A list that was made for reading has headings and totals between its clients.
import type { FileTable } from '../tables/read-table.ts';
import { excerpt, type Row } from '../tables/table.ts';
import { type ClientRow, skippedRow } from './client-row.ts';
import type { ClientColumn } from './column-names.ts';

const TOTAL =
  /^\W*(sub|grand)?[ -]?totals?\b|\b(sub-?)?totals?\W*(\d+\W*)?$|^(count|sum)\W*\d*$|^\d+ (rows|records|clients|patients)\b/i;
const PAGE_FOOT = /^(page \d|end of report|(generated|exported|printed) (on|at|by)\b)/i;
const FIGURE = /^\W{0,3}\d[\d\s.,]{0,11}\W{0,3}(clients?|patients?)?$/i;
const HEADING = [
  /\b(group|class(es)?|clients|patients|members|list|clinic|referrals|continued)\b/i,
  /^(in)?active$|^(archived|discharged|deceased|private|insured|adults|children|others?)$/i,
  /^(mon|tues|wednes|thurs|fri|satur|sun)days?( (am|pm|morning|afternoon|evening)s?)?$/i,
  // A letter of the alphabet, a label, a year, a count in brackets, or a rule round the words.
  /^\p{Lu}( ?[-–] ?\p{Lu})?$|:|\b(19|20)\d\d$|\(\d+\)$|^[-=*#_]{2}/u,
];

/** Skips the rows that are plainly no clients, and warns of those that may not be. */
export function readAmongHeadings(
  { rows, format }: FileTable,
  nameColumns: ClientColumn[],
  read: (row: Row) => ClientRow,
): ClientRow[] {
  if (format === 'vcard') return rows.map(read);
  const isLone = ({ cells }: Row): boolean =>
    cells.findIndex(Boolean) === cells.findLastIndex(Boolean);
  const areLoneCellsRare = rows.filter(isLone).length < rows.length / 2;

  return rows.map((row) => {
    const { line, cells } = row;
    const name = excerpt(nameColumns.flatMap(({ index }) => cells[index] || []).join(' '));
    if (isPageFoot(row) || isTotal(row))
      return skippedRow(line, 'This looks like a report’s total or last line, not a client.');
    if (!name || !isLone(row)) return read(row);
    if (HEADING.some((form) => form.test(name)))
      return skippedRow(line, `“${name}” looks like a heading, not a client.`);

    const client = read(row);
    if (client.details && areLoneCellsRare) {
      client.problems.push(
        `The row has nothing but “${name}”, and is imported as a client. If it is a heading, remove it.`,
      );
    }
    return client;
  });
}

function isPageFoot({ cells }: Row): boolean {
  return PAGE_FOOT.test(cells.find(Boolean) ?? '') && cells.filter(Boolean).length <= 2;
}

/** A word for a total, with at most a label and figures beside it. */
function isTotal({ cells }: Row): boolean {
  if (!cells.some((cell) => cell.length < 100 && TOTAL.test(cell))) return false;
  const words = cells.filter((cell) => cell && !FIGURE.test(cell));
  const [first = '', second = ''] = words;
  // Further right it may be a client's note, such as "Total knee replacement".
  return words.length <= 2 && (TOTAL.test(first) || /^(sub|grand)?[ -]?totals?:?$/i.test(second));
}
