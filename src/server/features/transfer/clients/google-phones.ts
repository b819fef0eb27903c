import { columnKey } from '../tables/match-columns.ts';
import type { Table } from '../tables/table.ts';
import { AND, phoneColumn } from './address-book.ts';

/**
 * Google Contacts has "Phone 1 - Value" beside "Phone 1 - Label" (once "Type"), and the mobile
 * is in another pair on every row. This puts a column for each label in the place of the pairs.
 */
export function withPhonesByLabel<Given extends Table>(table: Given): Given {
  const keys = table.columns.map(columnKey);
  const pairs = keys.flatMap((key, value) => {
    const phone = /^(phone\d+)value$/.exec(key)?.[1];
    const label = keys.findIndex((other) => other === `${phone}label` || other === `${phone}type`);
    return phone && label >= 0 ? [{ label, value }] : [];
  });
  if (pairs.length === 0) return table;

  const paired = new Set(pairs.flatMap(({ label, value }) => [label, value]));
  const kept = [...keys.keys()].filter((index) => !paired.has(index));
  const columns = kept.map((index) => table.columns[index] ?? '');

  const rows = table.rows.map(({ line, cells: written, numbers }) => {
    const cells = kept.map((index) => written[index] ?? '');
    const moved = (numbers ?? []).map((index) => kept.indexOf(index));
    for (const { label, value } of pairs) {
      if (!written[value]) continue;
      const name = phoneColumn(written[label] ?? '');
      const index = columns.includes(name) ? columns.indexOf(name) : columns.push(name) - 1;
      cells[index] = cells[index] ? cells[index] + AND + written[value] : written[value];
      if (numbers?.includes(value)) moved.push(index);
    }
    return { line, cells, numbers: moved, surplus: written.slice(keys.length) };
  });
  // Cells past the header stay past it, so that their row is still reported.
  for (const { cells, surplus } of rows) if (surplus.some(Boolean)) cells[columns.length] = '…';
  return { ...table, columns, rows };
}
