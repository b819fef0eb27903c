import * as z from 'zod';
import type { Topic } from '../topics.ts';
import { endpoint } from './endpoint.ts';
import {
  CalendarDate,
  ExportFormat,
  Id,
  ListQuery,
  Nothing,
  pageOf,
  QueryBoolean,
  requiredText,
} from './fields.ts';

export const REPORT_LIMITS = {
  /** In an answer; an export has them all. A range with more periods is cut into longer ones. */
  groups: 400,
  exportRows: 100_000,
  utilisationDays: 732,
} as const;

export const STEPS = ['day', 'week', 'month', 'quarter', 'year'] as const;
export type Step = (typeof STEPS)[number];

export const REPORT_FILTERS = ['practitionerId', 'serviceId', 'measure'] as const;
export type ReportFilter = (typeof REPORT_FILTERS)[number];

/** The measures with an agreed change that matters. A case is judged by the first that it has twice. */
export const JUDGED_BY = ['LEFS', 'QUICKDASH', 'ODI', 'NDI', 'PSFS', 'PAIN'] as const;

/** The key of the group of records that have nothing to be grouped by. */
export const NO_GROUP = 'none';

const SOURCES: Topic[] = [
  'billing',
  'vouchers',
  'diary',
  'schedule',
  'clients',
  'cases',
  'recalls',
  'outcomes',
  'programmes',
  'logs',
];

const Name = requiredText(40);

export const ReportQuery = z.object({
  name: Name,
  from: CalendarDate,
  to: CalendarDate.describe('Included'),
  by: Name.optional().describe('One of the report’s groupings. By default its first.'),
  step: z.enum(STEPS).optional().describe('The length of a period. By default it suits the range.'),
  practitionerId: Id.optional(),
  serviceId: Id.optional(),
  measure: z.enum(JUDGED_BY).optional(),
});
export type ReportQuery = z.output<typeof ReportQuery>;

const Selection = z.object({
  group: Name.optional().describe('A group’s key. By default all groups.'),
  figure: Name.optional().describe('Only the records that count towards this figure'),
});
export type Selection = z.output<typeof Selection>;

const Figure = z.object({
  name: z.string(),
  label: z.string(),
  kind: z.enum(['money', 'count', 'minutes', 'share', 'mean']),
  definition: z.string(),
  /** The direction in which a change is good news, if one is. */
  better: z.enum(['up', 'down']).optional(),
  /** What a share or a mean is counted in. */
  unit: z.string().optional(),
});
export type Figure = z.output<typeof Figure>;

const Grouping = z.object({
  name: z.string(),
  label: z.string(),
  /** A `week` has a group for each weekday and hour, with keys such as 1-09 for Monday at nine. */
  shape: z.enum(['periods', 'list', 'week']),
  /** Those of the report's figures that can be split this way. */
  figures: z.array(z.string()),
});
export type Grouping = z.output<typeof Grouping>;

const ReportOutline = z.object({
  name: z.string(),
  title: z.string(),
  area: z.enum(['Money', 'Diary', 'Clients', 'Care']),
  summary: z.string(),
  /** It shows how things stood at the end of the range. */
  isBalance: z.boolean(),
  filters: z.array(z.enum(REPORT_FILTERS)),
  figures: z.array(Figure),
  groupings: z.array(Grouping),
});
export type ReportOutline = z.output<typeof ReportOutline>;

/** A share (in percent) or a mean is `part` ÷ `whole`, and null where `whole` is 0. */
const Reading = z.object({
  value: z.number().nullable(),
  part: z.number().optional(),
  whole: z.number().optional(),
});
export type Reading = z.output<typeof Reading>;

const Readings = z.record(z.string(), Reading);
export type Readings = z.output<typeof Readings>;

const Group = z.object({
  /** For a period, the date on which it starts. */
  key: z.string(),
  label: z.string(),
  figures: Readings,
  /** The same group in the range before; for a period, the one in the same place. */
  before: Readings.optional(),
});
export type Group = z.output<typeof Group>;

const Report = ReportOutline.extend({
  from: z.string(),
  to: z.string(),
  by: z.string(),
  step: z.enum(STEPS),
  invoiced: z.number().optional().describe('For income'),
  received: z.number().optional().describe('For income'),
  totals: Readings,
  before: z.object({ from: z.string(), to: z.string(), totals: Readings }),
  groups: z.array(Group),
  groupCount: z.int(),
});
export type Report = z.output<typeof Report>;

const RecordColumn = z.object({
  label: z.string(),
  kind: z.enum(['text', 'date', 'time', 'money', 'number', 'minutes', 'percent']),
});
export type RecordColumn = z.output<typeof RecordColumn>;

const Link = z.object({
  to: z.enum(['client', 'appointment', 'invoice', 'payment', 'payer', 'voucher', 'programme']),
  id: z.string(),
});
export type Link = z.output<typeof Link>;

const Cell = z.object({
  value: z.union([z.string(), z.number()]).nullable(),
  link: Link.optional(),
});
export type Cell = z.output<typeof Cell>;

export const listReports = endpoint({
  method: 'GET',
  path: 'reports',
  summary: 'The reports, each with its figures, their definitions, its groupings and its filters',
  permission: 'reports.read',
  input: Nothing,
  output: pageOf(ReportOutline),
  reads: ['team'],
});

export const readReport = endpoint({
  method: 'GET',
  path: 'reports/:name',
  summary: 'A report’s figures, in all and by group, beside those of the range before',
  permission: 'reports.read',
  input: ReportQuery,
  output: Report,
  reads: SOURCES,
});

export const listReportRecords = endpoint({
  method: 'GET',
  path: 'reports/:name/records',
  summary: 'The records behind a figure or a group, newest first',
  permission: 'reports.read',
  input: ReportQuery.extend(Selection.shape).extend(ListQuery.omit({ search: true }).shape),
  output: pageOf(z.object({ cells: z.array(Cell) })).extend({ columns: z.array(RecordColumn) }),
  reads: SOURCES,
});

export const exportReport = endpoint({
  method: 'GET',
  path: 'reports/:name/export',
  summary: 'A report’s table, or with `records` the records behind it, as CSV or Excel',
  permission: 'reports.export',
  input: ReportQuery.extend(Selection.shape).extend({
    records: QueryBoolean.default(false),
    format: ExportFormat,
  }),
  output: Nothing,
  download: 'application/octet-stream',
});
