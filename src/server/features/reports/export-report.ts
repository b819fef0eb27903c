import { Readable } from 'node:stream';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/reports.ts';
import { REPORT_LIMITS } from '../../../shared/contract/reports.ts';
import { tooLarge } from '../../../shared/errors.ts';
import type { Download } from '../../platform/http/download.ts';
import type { Scope } from '../../platform/http/route.ts';
import { inSlices } from '../../platform/list-export.ts';
import { tableDownload, type TableColumn } from '../../platform/table-download.ts';
import { ask, auditDetails, type Inquiry } from './ask.ts';
import type { FigureDefinition } from './definition.ts';
import { countRecords, readRecords } from './records.ts';
import { sumUp } from './sum-up.ts';

type Row = contract.Cell['value'][];
type Heading = Omit<TableColumn<Row>, 'value'>;
interface Sheet {
  headings: Heading[];
  count: number;
  batches: AsyncIterable<Row[]>;
}

export async function exportReport(
  scope: Scope,
  input: Input<typeof contract.exportReport>,
): Promise<Download> {
  const { name, from, to, records, format } = input;
  const inquiry = await scope.transaction((ctx) => Promise.resolve(ask(ctx, input)));
  const sheet = records ? recordSheet(scope, inquiry, input) : groupSheet(scope, inquiry);
  const { headings, count, batches } = await sheet;
  const details = { ...auditDetails(inquiry.question), records, count };
  await scope.transaction((ctx) => ctx.audit('report.exported', null, details));
  return tableDownload<Row>({
    name: `${name}${records ? '-records' : ''}-${from}-to-${to}`,
    format,
    currency: scope.clinic.currency,
    columns: headings.map((heading, index) => ({ ...heading, value: (row) => row[index] })),
    batches,
  });
}

function headingOf(label: string, kind: string): Heading {
  if (kind === 'money' || kind === 'date') return { header: label, kind };
  const unit = { minutes: ' (minutes)', percent: ' (%)', share: ' (%)' }[kind];
  return { header: label + (unit ?? '') };
}

/** A share or a mean comes with the two numbers that it is worked out from. */
function headingsOf({ label, kind, unit }: FigureDefinition): Heading[] {
  const parts = unit ? [`${label}: count`, `${label}: ${unit} in all`] : [];
  return [headingOf(label, kind), ...parts.map((header) => ({ header }))];
}

/** No row of totals: a spreadsheet's own sum would count it again. */
async function groupSheet(scope: Scope, inquiry: Inquiry): Promise<Sheet> {
  const { report, grouping } = inquiry;
  const names = grouping.figures ?? Object.keys(report.figures);
  const { groups } = await sumUp(scope, inquiry);
  const isPeriods = grouping.shape === 'periods';
  const rows = groups.map(({ key, label, figures }) => [
    label,
    ...(isPeriods ? [key < inquiry.question.from ? inquiry.question.from : key] : []),
    ...names.flatMap((name) => {
      const { value, part = 0, whole = 0 } = figures[name]!;
      return report.figures[name]!.unit ? [value, part, whole] : [value];
    }),
  ]);
  return {
    headings: [
      { header: grouping.label },
      ...(isPeriods ? [headingOf('Starts', 'date')] : []),
      ...names.flatMap((name) => headingsOf(report.figures[name]!)),
    ],
    count: rows.length,
    batches: Readable.from([rows]),
  };
}

async function recordSheet(
  scope: Scope,
  inquiry: Inquiry,
  selection: contract.Selection,
): Promise<Sheet> {
  const runs = await countRecords(scope, inquiry, selection);
  const count = runs.reduce((sum, run) => sum + run.count, 0);
  if (count > REPORT_LIMITS.exportRows) {
    const most = REPORT_LIMITS.exportRows.toLocaleString('en');
    throw tooLarge(`An export holds ${most} rows at most. Choose fewer dates.`);
  }
  async function* batches(): AsyncGenerator<Row[]> {
    for (const run of runs) {
      const records = await readRecords(scope, inquiry, selection, run);
      yield* inSlices(records.map(({ cells }) => cells.map(({ value }) => value)));
    }
  }
  const headings = inquiry.report.columns.map(({ label, kind }) => headingOf(label, kind));
  return { headings, count, batches: batches() };
}
