import type { FilePreview } from '../../../../shared/contract/import-results.ts';
import { type ApiError, badInput } from '../../../../shared/errors.ts';
import { findSecondHeader } from './find-header.ts';
import { excerpt, type Table, unreadable } from './table.ts';

interface Doubts {
  /** Something that no column is matched to, in words, with the code of the error. */
  missing?: { what: string; code: string };
  date: FilePreview['ambiguousDate'];
  amount?: FilePreview['ambiguousDate'];
}

/** What has to be corrected or answered before any row can be read. */
export function findObstacle(
  table: Table,
  { missing, date, amount }: Doubts,
): ApiError | undefined {
  if (table.rows.length === 0) return unreadable('The file has no rows below its column names.');
  if (missing) {
    const names = excerpt(table.columns.join(', '), 200);
    const message = `No column is matched to ${missing.what}. Choose it among: ${names}.`;
    return badInput('mapping', message, missing.code);
  }
  const secondHeader = findSecondHeader(table);
  if (secondHeader) {
    return unreadable(
      `Row ${secondHeader.line} starts another table, with other columns. Import each as a file of its own.`,
    );
  }
  if (date) {
    const message =
      `The column “${date.column}” has dates such as ${date.example}, which could have ` +
      'the day or the month first. Say which with dateOrder: DMY or MDY.';
    return badInput('dateOrder', message, 'AMBIGUOUS_DATES');
  }
  if (!amount) return undefined;
  const message =
    `The column “${amount.column}” has amounts such as ${amount.example}, whose mark could set off ` +
    'thousands or decimals. Say which mark sets off decimals with decimalMark: “.” or “,”.';
  return badInput('decimalMark', message, 'AMBIGUOUS_AMOUNTS');
}
