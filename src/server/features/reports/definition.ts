// A report is one query that gives a row for each record, and words for the sums over those rows.
// The strings of SQL here are the report's own, on that query's columns; none holds a caller's text.
import type { RawBuilder } from 'kysely';
import type * as contract from '../../../shared/contract/reports.ts';
import type { Context } from '../../platform/context.ts';

export type Sql = RawBuilder<unknown>;

/** The share of a report's rows that one query reads: those of some dates, or of some programmes. */
export interface Portion {
  from: string;
  to: string;
  programmeIds?: string[];
}

/** What was asked for, with its defaults filled in. */
export interface Question extends contract.ReportQuery {
  by: string;
  step: contract.Step;
  today: string;
  /** The rows will be counted or listed, so those that a sum could take together stay apart. */
  forRecords?: boolean;
  /** They will be listed, so a column that is costly and that no sum needs is wanted too. */
  isListed?: boolean;
}

export interface FigureDefinition extends Omit<contract.Figure, 'name'> {
  /** An aggregate whose values for two sets of rows add up. By default the count of rows. */
  sum?: string;
  /** In place of `sum`: the count of this column's ids, each once. */
  distinct?: string;
  /** The rows that count towards it, and that a click on it lists. By default all. */
  among?: string;
  /** A share is `sum` for the rows of which this holds, divided by `sum` for all that count. */
  is?: string;
  /** Or else it is `sum` divided by this aggregate, as a mean is. */
  per?: string;
  /** For a period, it takes in all earlier periods. */
  isRunning?: boolean;
}

export interface GroupingDefinition {
  label: string;
  shape?: contract.Grouping['shape'];
  /** It goes in addresses, so it is never text that somebody typed. Periods need none. */
  key?: string;
  /** The group's name: an expression of `group_key`. */
  name?: string;
  /** Or else the most common `spelling` among its rows. That and the key are made from `column` alone. */
  text?: { column: string; spelling: string };
  /** Or else the names by key, in the order in which they are shown. */
  names?: Record<string, string>;
  /** The name for rows without a key. Without one, they are in no group. */
  none?: string;
  /** The figures that can be split this way. By default all. */
  figures?: string[];
  namesClients?: boolean;
}

export interface ColumnDefinition extends contract.RecordColumn {
  value: string;
  /** Words for the codes that `value` gives. */
  names?: Record<string, string>;
  /** Columns of ids. The first that is set is linked to. */
  links?: Partial<Record<contract.Link['to'], string>>;
}

export interface ReportDefinition extends Pick<
  contract.ReportOutline,
  'title' | 'area' | 'summary' | 'filters'
> {
  isBalance?: boolean;
  /** Nobody's own takings, so not for a practitioner who is narrowed to those. */
  isClinicWide?: boolean;
  mostDays?: number;
  /** The first figure leads, and the first grouping is the default. */
  figures: Record<string, FigureDefinition>;
  groupings: Record<string, GroupingDefinition>;
  columns: ColumnDefinition[];
  /** Each row has the clinic's `date`, and a `position` that orders the rows of one date. */
  rows: (ctx: Context, question: Question & Portion) => Sql | Promise<Sql>;
  /** For a report whose rows depend on the whole range. Others are read some weeks at a time. */
  portions?: (ctx: Context, question: Question) => Portion[] | Promise<Portion[]>;
}
