import { ClientDetails } from '../../../../shared/contract/clients.ts';
import { plainWords } from '../../../../shared/contract/problems.ts';
import { excerpt } from '../tables/table.ts';
import type { ImportedDetails } from './client-row.ts';

/** A cell that holds something, with the name of its column. */
export interface Cell {
  column: string;
  text: string;
  /** A workbook holds it as a number. */
  isNumber: boolean;
}

/** A row while it is being read. */
export interface Draft {
  details: ImportedDetails;
  /** Lines for the client's note: whatever has no field, or does not fit its field. */
  remarks: string[];
  problems: string[];
}

export function quote({ column, text }: Cell): string {
  return `${column} “${excerpt(text)}”`;
}

export function remark(draft: Draft, { column, text }: Cell): void {
  draft.remarks.push(`${column}: ${text}`);
}

/** A detail that cannot be used costs neither the client nor the text. */
export function keepInNote(draft: Draft, cell: Cell, reason: string): void {
  remark(draft, cell);
  draft.problems.push(`${quote(cell)} was put in the note. ${reason}.`);
}

/** The value as the client form would accept it, or the form's reason not to. */
export function check(
  field: keyof ClientDetails,
  text: string,
): { value?: string; error?: string } {
  const rule = ClientDetails.shape[field];
  const value = rule.safeParse(text).data;
  // Worded only on failure, since a parse with options is several times slower.
  return value
    ? { value }
    : { error: rule.safeParse(text, { error: plainWords }).error?.issues[0]?.message };
}
