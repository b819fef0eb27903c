import Papa from 'papaparse';
import { cleanCell, unwrapCell } from './clean-cell.ts';
import { findHeader } from './find-header.ts';
import {
  assertColumnCount,
  assertRowCount,
  HEADING_ROWS,
  type HeaderScore,
  type Row,
  unreadable,
} from './table.ts';

/** No file has this one, so it reads a list of one column, commas and all. */
const NO_SEPARATOR = '\x1f';
// The first wins a tie.
const SEPARATORS = [',', ';', '\t', '|', NO_SEPARATOR];

const SAMPLE_LENGTH = 64 * 1024;
const CHUNK_LENGTH = 256 * 1024;

/** Reads separated text whose lines end in \n. */
export function readCsv(text: string, score: HeaderScore): Row[] {
  if (!/[^\s,;|]/.test(text)) return [];
  const declared = /^"?sep=(.)"?[,;\t]*\n/i.exec(text);
  if (!declared?.[1]) return parseRows(text, chooseSeparator(text, score));
  // Emptied, not removed, so that the lines keep their numbers.
  return parseRows(text.slice(declared[0].length - 1), declared[1]);
}

/** The separator under which the header makes most sense, and the most rows fit it. */
function chooseSeparator(text: string, score: HeaderScore): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const trials = SEPARATORS.map((delimiter) => {
    const rows = Papa.parse<string[]>(closeUp(sample, delimiter), {
      delimiter,
      newline: '\n',
      skipEmptyLines: 'greedy',
    })
      .data.slice(0, 2 * HEADING_ROWS)
      .map((cells, line) => ({ line, cells: cells.map(cleanCell) }));
    const header = (findHeader(rows, score) ?? rows[0])?.cells ?? [];
    const known = score(header);
    const fitting = rows.filter(({ cells }) => cells.length === header.length).length;
    return { delimiter, known, width: header.length, fitting: known || header[1] ? fitting : 0 };
  });
  trials.sort((a, b) => b.known - a.known || b.fitting - a.fitting || b.width - a.width);
  return trials[0]?.delimiter ?? ',';
}

function parseRows(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  let line = 1;
  let chunksInRow = 0;

  // In chunks, so that a file past a limit is refused before all of it is in memory as cells.
  Papa.parse<string[]>(closeUp(text, delimiter), {
    delimiter,
    newline: '\n',
    chunkSize: CHUNK_LENGTH,
    chunk({ data, errors }: Papa.ParseResult<string[]>) {
      chunksInRow = data.length > 0 ? 0 : chunksInRow + 1;
      if (chunksInRow > 2) throw unreadable(`Line ${line} never ends. Is a quote (") left open?`);
      const broken = errors.find(({ type }) => type === 'Quotes')?.row;

      for (const [index, raw] of data.entries()) {
        // Past a broken quote nobody can tell where one person ends and the next begins.
        if (index === broken) throw brokenQuote(line);
        const cells = raw.map((cell) => unwrapCell(cleanCell(cell)));
        const width = cells.findLastIndex(Boolean) + 1;
        assertColumnCount(width);
        if (width > 0) rows.push({ line, cells });
        line += 1 + raw.reduce((breaks, cell) => breaks + countBreaks(cell), 0);
      }
      assertRowCount(rows.length - HEADING_ROWS);
    },
    complete: () => undefined,
  });
  return rows;
}

/** People type `a, "b, c"`, and the parser takes a quote as one only at the start of a cell. */
function closeUp(text: string, separator: string): string {
  if (!text.includes(' "')) return text;
  const edge = `[\\n\\u${separator.charCodeAt(0).toString(16).padStart(4, '0')}]`;
  // Matches every quoted cell, spaced or not, so that it never looks inside one.
  const quoted = new RegExp(`(^|${edge}) *("[^"]*(?:""[^"]*)*")(?= *(?:${edge}|$))`, 'g');
  return text.replace(quoted, '$1$2');
}

function countBreaks(cell: string): number {
  return cell.includes('\n') ? cell.split('\n').length - 1 : 0;
}

function brokenQuote(line: number): Error {
  return unreadable(
    `Line ${line} has a quote (") that is not closed at the end of its cell. ` +
      'Remove it, or save the file again from a spreadsheet.',
  );
}
