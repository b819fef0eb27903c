import type { Content } from 'pdfmake/interfaces.js';
import type { Outcome } from '../../../../shared/contract/outcomes.ts';
import type { Format } from '../../../../shared/format.ts';
import { dotted } from '../../../../shared/words.ts';
import { CONTENT_WIDTH } from '../../../platform/pdf/look.ts';
import type { RecordRows } from './read-record.ts';
import type { RecordFile } from './record-files.ts';

export interface Material {
  rows: RecordRows;
  nameOf: (id: string | null | undefined) => string | undefined;
  outcomes: Outcome[];
  files: RecordFile[];
  format: Format;
}

type Part = string | false | null | undefined;
/** What stands in the margin, then the parts of what is said of it. */
export type Entry = [margin: string, ...parts: Part[]];

const MARGIN_WIDTH = 120;

/** Nothing, where there is nothing to say. */
export function section(heading: string, entries: Entry[]): Content {
  const body = entries
    .map(([margin, ...parts]) => [{ text: margin, style: 'quiet' }, { text: dotted(...parts) }])
    .filter(([, said]) => said!.text);
  if (body.length === 0) return [];
  const widths = [MARGIN_WIDTH, CONTENT_WIDTH - MARGIN_WIDTH - 12];
  return [
    { text: heading, style: 'heading' },
    { layout: 'ruled', table: { widths, body } },
  ];
}

/** Entries oldest first, each with its day in the margin. */
export function dated<Row>(
  { format }: Material,
  rows: Row[] | undefined,
  describe: (row: Row) => [dateOrInstant: string, ...Part[]],
): Entry[] {
  return (rows ?? [])
    .map(describe)
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([when, ...parts]) => [format.date(when), ...parts]);
}
