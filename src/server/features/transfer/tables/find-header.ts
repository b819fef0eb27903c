import { badInput } from '../../../../shared/errors.ts';
import {
  assertRowCount,
  excerpt,
  HEADING_ROWS,
  type HeaderScore,
  type Row,
  type Table,
} from './table.ts';

/** An e-mail address, a date or a phone number: no column is called that. */
const LOOKS_LIKE_DATA = /\S@\S|^[\d\s+()./-]{6,}$/;

const SOMEBODY_ELSE =
  /^(emergency contact|next of kin|parent|guardian|carer|gp|doctor|referrer|insurer|employer)( details)?$/i;

const filled = ({ cells }: Row): number => cells.filter(Boolean).length;
const isNames = ({ cells }: Row): boolean => !cells.some((cell) => LOOKS_LIKE_DATA.test(cell));

/** The row of column names, below any title. Undefined where the file starts with its data. */
export function findHeader(rows: Row[], score: HeaderScore): Row | undefined {
  const top = rows.slice(0, HEADING_ROWS);
  const scores = top.map(({ cells }) => score(cells));
  const best = Math.max(0, ...scores);
  const named = top[scores.indexOf(best)];
  // Headings that span columns, such as "Client" and "Emergency contact", stand above the names.
  const below = top[scores.indexOf(best) + 1];
  const isHeadings = named && below && score(below.cells) === best && filled(below) > filled(named);
  if (best >= 2) return isHeadings ? below : named;

  // One known word may be a title or somebody's data, so the row's shape has to agree.
  const widest = Math.max(0, ...top.map(filled));
  const wide = top.filter((row) => filled(row) > widest / 2);
  if (named && best === 1 && top.slice(0, top.indexOf(named) + 1).every(isNames)) {
    if (filled(named) >= widest / 2) return named;
  }
  return wide[0] && isNames(wide[0]) ? wide[0] : undefined;
}

/** Names the columns after the header, which is found unless its line is given (0 for none). */
export function toTable(rows: Row[], score: HeaderScore, headerRow?: number): Table {
  const header =
    headerRow === undefined ? findHeader(rows, score) : rows.find(({ line }) => line === headerRow);
  if (headerRow && !header) {
    throw badInput('headerRow', `Row ${headerRow} is empty, so it cannot hold the column names.`);
  }

  // Printed reports and joined files repeat their header.
  const repeatsHeader = ({ cells }: Row): boolean =>
    header?.cells.every((name, index) => isSameWord(name, cells[index] ?? '')) ?? false;
  const body = rows.filter((row) => row.line > (header?.line ?? 0) && !repeatsHeader(row));
  assertRowCount(body.length);

  const widest = (): number => body.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const above = header && rows.find(({ line }) => line === header.line - 1);
  const names = header ? withOwners(header, above) : Array<string>(widest()).fill('');
  const linesAbove = rows
    .slice(0, header ? rows.indexOf(header) : 0)
    .filter((row) => filled(row) > 2 && !isNames(row))
    .map(({ line }) => line);
  return { columns: distinctNames(names), rows: body, headerRow: header?.line ?? 0, linesAbove };
}

/** A row that names two of the columns again: those below it would land in the wrong ones. */
export function findSecondHeader({ columns, rows }: Table): Row | undefined {
  const names = new Set(columns.map((name) => name.toLowerCase()));
  const namesIn = ({ cells }: Row): number =>
    new Set(cells.map((cell) => cell.toLowerCase()).filter((cell) => names.has(cell))).size;
  return rows.find((row) => isNames(row) && namesIn(row) >= Math.max(2, filled(row) / 2));
}

function isSameWord(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** "Phone" under a heading "Emergency contact" that spans it is "Emergency contact Phone". */
function withOwners(header: Row, above?: Row): string[] {
  let heading = '';
  return header.cells.map((name, index) => {
    // The first cell may be the file's title.
    heading = (index > 0 && above?.cells[index]) || heading;
    return name && SOMEBODY_ELSE.test(heading) ? `${heading} ${name}` : name;
  });
}

function distinctNames(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((written, index) => {
    const base = excerpt(written, 100) || `Column ${index + 1}`;
    let name = base;
    for (let copy = 2; taken.has(name); copy += 1) name = `${base} (${copy})`;
    taken.add(name);
    return name;
  });
}
