import { CamelCasePlugin, type PluginTransformResultArgs } from 'kysely';
import type { QueryResult, UnknownRow } from 'kysely';

/** Kysely's plugin, which would rename every row's columns one by one and copy each array. */
export class CamelCaseColumns extends CamelCasePlugin {
  override transformResult({
    result,
  }: PluginTransformResultArgs): Promise<QueryResult<UnknownRow>> {
    const columns = Object.keys(result.rows[0] ?? {});
    const names = columns.map((column) => this.camelCase(column));
    // Rows that are copied from one blank share its layout, which keeps wide ones quick to read.
    const blank = Object.fromEntries(names.map((name) => [name, null]));
    const rows = result.rows.map((stored) => {
      const row: UnknownRow = { ...blank };
      Object.values(stored).forEach((value, index) => (row[names[index]!] = value));
      return row;
    });
    return Promise.resolve({ ...result, rows });
  }
}
