import type { DateOrder } from '../../../../shared/contract/import-options.ts';
import { dateEvidence } from './dates.ts';
import type { Column } from './match-columns.ts';
import type { Table } from './table.ts';

export interface DateOrders {
  /** By column name. A column without one has no date that needs it. */
  byColumn: Map<string, DateOrder | undefined>;
  /** The first date that the file itself does not settle, whether or not an order was given. */
  ambiguous: { column: string; example: string } | null;
}

/**
 * One order for each column of dates: the one given, else the one that the column proves, else
 * the one that the file's other dates prove. It is never guessed from the clinic's country.
 */
export function chooseDateOrders(
  { rows }: Table,
  columns: Column<string>[],
  given?: DateOrder,
): DateOrders {
  const studied = columns.map((column) => ({
    column,
    ...dateEvidence(rows.map(({ cells }) => cells[column.index] ?? '')),
  }));
  const inFile = new Set(studied.flatMap(({ orders }) => [...orders]));

  const result: DateOrders = { byColumn: new Map(), ambiguous: null };
  for (const { column, orders, ambiguous } of studied) {
    const proven = [...(orders.size > 0 ? orders : inFile)];
    const order = proven.length === 1 ? proven[0] : undefined;
    result.byColumn.set(column.name, given ?? order);
    if (ambiguous && !order) result.ambiguous ??= { column: column.name, example: ambiguous };
  }
  return result;
}
