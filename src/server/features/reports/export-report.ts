import { Readable } from 'node:stream';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/reports.ts';
import { REPORT_LIMITS } from '../../../shared/contract/reports.ts';
import { tooLarge } from '../../../shared/errors.ts';
import type { Context } from '../../platform/context.ts';
import type { Download } from '../../platform/http/download.ts';
import type { Scope } from '../../platform/http/route.ts';
import { tableDownload, type TableColumn } from '../../platform/table-download.ts';
import { ask, auditDetails, type Inquiry } from './ask.ts';
import type { FigureDefinition } from './definition.ts';
import { findRecords } from './records.ts';
import { sumUp } from './sum-up.ts';

type Row = contract.Cell['value'][];
type Heading = Omit<TableColumn<Row>, 'value'>;
interface Sheet {
  headings: Heading[];
  rows: Row[];
}

export async function exportReport(
  scope: Scope,
  input: Input<typeof contract.exportReport>,
): Promise<Download> {
  const { name, from, to, records, format } = input;
  const { headings, rows } = await scope.transaction(async (ctx) => {
    const inquiry = ask(ctx, input);
    const sheet = await (records ? recordSheet(ctx, inquiry, input) : groupSheet(ctx, inquiry));
    const details = { ...auditDetails(inquiry.question), records, count: sheet.rows.length };
    await ctx.audit('report.exported', null, details);
    return sheet;
  });
  return tableDownload<Row>({
    name: `${name}${records ? '-records' : ''}-${from}-to-${to}`,
    format,
    currency: scope.clinic.currency,
    columns: headings.map((heading, index) => ({ ...heading, value: (row) => row[index] })),
    batches: Readable.from([rows]),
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
async function groupSheet(ctx: Context, inquiry: Inquiry): Promise<Sheet> {
  const { report, grouping } = inquiry;
  const names = grouping.figures ?? Object.keys(report.figures);
  const { groups } = await sumUp(ctx, inquiry);
  const isPeriods = grouping.shape === 'periods';
  return {
    headings: [
      { header: grouping.label },
      ...(isPeriods ? [headingOf('Starts', 'date')] : []),
      ...names.flatMap((name) => headingsOf(report.figures[name]!)),
    ],
    rows: groups.map(({ key, label, figures }) => [
      label,
      ...(isPeriods ? [key < inquiry.question.from ? inquiry.question.from : key] : []),
      ...names.flatMap((name) => {
        const { value, part = 0, whole = 0 } = figures[name]!;
        return report.figures[name]!.unit ? [value, part, whole] : [value];
      }),
    ]),
  };
}

async function recordSheet(
  ctx: Context,
  inquiry: Inquiry,
  selection: contract.Selection,
): Promise<Sheet> {
  const pageSize = REPORT_LIMITS.exportRows;
  const found = await findRecords(ctx, inquiry, { ...selection, page: 1, pageSize });
  if (found.total > pageSize) {
    const most = pageSize.toLocaleString('en');
    throw tooLarge(`An export holds ${most} rows at most. Choose fewer dates.`);
  }
  return {
    headings: found.columns.map(({ label, kind }) => headingOf(label, kind)),
    rows: found.items.map(({ cells }) => cells.map(({ value }) => value)),
  };
}
