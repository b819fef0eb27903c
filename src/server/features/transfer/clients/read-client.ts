import type { CountryCode } from 'libphonenumber-js';
import type { ClientField } from '../../../../shared/contract/client-columns.ts';
import type { ClientDetails } from '../../../../shared/contract/clients.ts';
import { Id } from '../../../../shared/contract/fields.ts';
import type { DateOrder } from '../../../../shared/contract/import-options.ts';
import type { OwnField } from '../../../../shared/contract/own-fields.ts';
import { asWholeNumber } from '../tables/clean-cell.ts';
import type { Row } from '../tables/table.ts';
import { type ClientRow, skippedRow } from './client-row.ts';
import type { ClientColumn } from './column-names.ts';
import { withLeadingZero } from './leading-zero.ts';
import { readLinks } from './links/read-links.ts';
import { readEmails, readPhones } from './read-contacts.ts';
import { readLifeDates } from './read-life-dates.ts';
import { readName } from './read-name.ts';
import { readSex, readStatus } from './read-words.ts';
import { type Cell, check, type Draft, keepInNote, quote, remark } from './row-draft.ts';

/** What is the same for every row of a file. */
export interface Layout {
  /** Each field's columns, the best first. */
  columns: Map<ClientField, ClientColumn[]>;
  width: number;
  dateOrders: Map<string, DateOrder | undefined>;
  today: string;
  ownFields: OwnField[];
  country?: CountryCode;
}

const TEXT_FIELDS = [
  'title',
  'preferredName',
  'pronouns',
  'otherPhone',
  'addressLine1',
  'addressLine2',
  'city',
  'region',
  'postcode',
  'country',
  'occupation',
  'emergencyContact',
  'referralSource',
  'policyNumber',
  'medicalAlerts',
  'oldSystemId',
] as const satisfies (keyof ClientDetails)[];

/** Where several columns are sent to one of these, they cannot be joined. */
const ONE_VALUE: ClientField[] = ['dateOfBirth', 'sex', 'archived'];

const PLACEHOLDER =
  /^(-+|\?+|#?n\/a|n\.a\.?|null|nil|\\N|none|unknown|unspecified|not (known|given|recorded)|tb[acd]|[0/.-]{5,10}( 00:00.*)?)$/i;
/** How R and pandas write an empty cell. */
const MISSING = /^(NA|<NA>|nan|NaN|NaT)$/;
/** What databases keep in a date column that may not be empty. */
const NO_DATE =
  /^(0001-01-01|1753-01-01|1899-12-3[01]|1900-01-01|9999-12-31)|^0?1\W0?1\W(0001|1900)|\W9999\b/;
const NAME_FIELDS: ClientField[] = ['firstName', 'lastName', 'fullName', 'preferredName'];
const PHONE_FIELDS: ClientField[] = ['phone', 'otherPhone', 'guardian1Phone', 'guardian2Phone'];
const DIGIT_FIELDS: ClientField[] = [...PHONE_FIELDS, 'postcode', 'policyNumber', 'oldSystemId'];
/** `1.23457E+18`: how a spreadsheet saves a long number, with its last digits gone. */
const ROUNDED = /^\d([.,]\d+)?E\+\d+$/i;
const NAME_PART = /middle|additional.?name|suffix/i;
const LONGEST_NOTE = 20_000;

export function readClient(row: Row, layout: Layout): ClientRow {
  if (row.cells.findLastIndex(Boolean) >= layout.width) {
    const hint = 'A cell that holds the separator has to be in quotes.';
    return skippedRow(row.line, `The row has more cells than there are columns. ${hint}`);
  }

  const draft: Draft = { details: {}, remarks: [], problems: [] };
  const kinehubId = Id.optional().safeParse(filledCells(row, layout, 'kinehubId')[0]?.text).data;
  // Kinehub's own export holds what the clinic typed, so nothing in it is tidied away.
  const isExact = kinehubId !== undefined;
  function cells(field: ClientField): Cell[] {
    const filled = filledCells(row, layout, field);
    const usable = filled.filter((cell) => isExact || isUsable(draft, field, cell));
    if (!DIGIT_FIELDS.includes(field)) return usable;
    return usable.map((written) => {
      const cell = isExact ? written : { ...written, text: asWholeNumber(written.text) };
      if (!PHONE_FIELDS.includes(field)) return cell;
      return withLeadingZero(draft, cell, { country: layout.country, isExact });
    });
  }

  const hasBothHalves = layout.columns.has('firstName') && layout.columns.has('lastName');
  const fault =
    readName(draft, cells, { isExact, hasBothHalves }) ?? readLifeDates(draft, cells, layout);
  if (fault) return skippedRow(row.line, fault);

  for (const field of TEXT_FIELDS) readText(draft, field, cells(field), isExact);
  if (isExact) readText(draft, 'phone', cells('phone'), isExact);
  else readPhones(draft, cells('phone'));
  readEmails(draft, cells('email'));
  readSex(draft, cells('sex'));
  readStatus(draft, cells('archived'));
  readLinks(draft, cells, { ...layout, isExact });
  for (const field of ONE_VALUE) for (const cell of cells(field).slice(1)) remark(draft, cell);
  readNote(draft, cells('note'));
  const further = filledCells(row, layout, 'note').filter(({ column }) => NAME_PART.test(column));
  const furtherNames = further.map(({ text }) => text.toLowerCase()).join() || undefined;
  const { details, problems } = draft;
  return { line: row.line, details, kinehubId, furtherNames, problems };
}

function filledCells({ cells, numbers }: Row, { columns }: Layout, field: ClientField): Cell[] {
  return (columns.get(field) ?? []).flatMap(({ name, index }) => {
    const text = cells[index];
    return text ? { column: name, text, isNumber: numbers?.includes(index) ?? false } : [];
  });
}

function isUsable(draft: Draft, field: ClientField, cell: Cell): boolean {
  if (DIGIT_FIELDS.includes(field) && ROUNDED.test(cell.text)) {
    const advice = 'Export the list again with this column as text.';
    draft.problems.push(`${quote(cell)} was left out: a spreadsheet has rounded it. ${advice}`);
    return false;
  }
  // Na and Nan are names, and NA is Namibia.
  const mayBeMeant = /^na/i.test(cell.text) && /^(firstName|lastName|country)$/.test(field);
  if (MISSING.test(cell.text) && !mayBeMeant) return false;
  if ((field === 'dateOfDeath' || field === 'deceased') && NO_DATE.test(cell.text)) return false;
  // Died on a day that nobody knows.
  if (field === 'dateOfDeath' && /^unknown$/i.test(cell.text)) return true;
  // Null and None are names, and "none" is an answer to "allergies?".
  const isProse = NAME_FIELDS.includes(field) || /^(note|medicalAlerts|own:.*)$/.test(field);
  return isProse ? !/^(-+|NULL|\\N|#?N\/A)$/.test(cell.text) : !PLACEHOLDER.test(cell.text);
}

function readText(
  draft: Draft,
  field: (typeof TEXT_FIELDS)[number] | 'phone',
  cells: Cell[],
  isExact: boolean,
): void {
  const [first] = cells;
  if (!first) return;
  const isAlerts = field === 'medicalAlerts';
  // "Penicillin" says little without "Allergies".
  const parts = cells.map(({ column, text }) =>
    isAlerts && !/alert/i.test(column) ? `${column}: ${text}` : text,
  );
  const joined = parts.join(isAlerts ? '\n' : ', ');
  const text = isAlerts || isExact ? joined : oneLine(joined);
  const { value, error } = check(field, text);
  if (value) draft.details[field] = value;
  else if (error) keepInNote(draft, { ...first, text }, error);
}

function oneLine(text: string): string {
  if (!/[^\S ]|,$/.test(text)) return text;
  const lines = text.split('\n').map((line) => line.replace(/\s+/g, ' ').trim().replace(/,$/, ''));
  return lines.filter(Boolean).join(', ');
}

function readNote(draft: Draft, cells: Cell[]): void {
  const isTheNote = ({ column }: Cell): boolean => /note|notiz|comment|remark|bemerk/i.test(column);
  for (const cell of cells) if (!isTheNote(cell)) remark(draft, cell);
  const note = [...cells.filter(isTheNote).map(({ text }) => text), ...draft.remarks].join('\n');
  if (note.length > LONGEST_NOTE) {
    draft.problems.push(`The note was cut to its first ${LONGEST_NOTE} characters.`);
  }
  // The cut may fall inside a surrogate pair.
  if (note)
    draft.details.note = note
      .slice(0, LONGEST_NOTE)
      .replace(/\p{Surrogate}$/u, '')
      .trim();
}
