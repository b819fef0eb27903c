import * as z from 'zod';
import { LIMITS } from '../limits.ts';
import { ClientField } from './client-columns.ts';
import { CalendarDate, Id, QueryBoolean, QueryNumber, text } from './fields.ts';

export const DATE_ORDERS = ['DMY', 'MDY', 'YMD'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** By their labels in the WHATWG Encoding Standard. */
export const ENCODING_NAMES = {
  'utf-8': 'Unicode (UTF-8)',
  'utf-16le': 'Unicode (UTF-16)',
  'utf-16be': 'Unicode (UTF-16, big-endian)',
  'windows-1252': 'Western European (Windows)',
  macintosh: 'Western European (Mac)',
  'windows-1250': 'Central European (Windows)',
  'iso-8859-2': 'Central European (ISO)',
  'windows-1257': 'Baltic',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-874': 'Thai',
  'windows-1258': 'Vietnamese',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
  gb18030: 'Simplified Chinese',
  big5: 'Traditional Chinese',
} as const;
export type Encoding = keyof typeof ENCODING_NAMES;

/** A form carries only text, so the mapping arrives as JSON. */
function fromJson(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** An object from the names in a file to what each stands for. */
function byName<Value>(
  value: z.ZodType<Value>,
  example: string,
): z.ZodOptional<z.ZodType<Record<string, Value>, string>> {
  const record = z.record(text(300), value, `Use JSON such as ${example}`);
  return z
    .preprocess<unknown, z.ZodType<Record<string, Value>>, string>(fromJson, record)
    .optional();
}

/** Corrections to how a file is read. Whatever is left out is worked out from the file. */
export const ReadOptions = z.object({
  mapping: byName(ClientField.nullable(), '{"Surname": "lastName", "Fax": null}'),
  dateOrder: z.string().toUpperCase().pipe(z.enum(DATE_ORDERS)).optional(),
  encoding: z
    .string()
    .toLowerCase()
    .pipe(z.enum(Object.keys(ENCODING_NAMES) as Encoding[]))
    .optional(),
  sheet: text(100).optional(),
  /** The row of column names, or 0 for a file that has none. */
  headerRow: QueryNumber.int().min(0).max(LIMITS.importRows).optional(),
});
export type ReadOptions = z.output<typeof ReadOptions>;

const DECIMAL_MARKS = ['.', ','] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** For every kind but clients. Each takes those that concern it. */
export const RecordOptions = ReadOptions.extend({
  mapping: byName(text(100).nullable(), '{"Therapist": "practitioner", "Fax": null}'),
  decimalMark: z.enum(DECIMAL_MARKS).optional(),
  /** For rows that name no practitioner, or one who is not matched. */
  practitionerId: Id.optional(),
  practitioners: byName(Id, '{"Dr Reyes": "the practitioner’s id"}'),
  /** Null adds a service of that name. */
  services: byName(Id.nullable(), '{"Follow up": "the service’s id"}'),
  /** The last day of a series that has no end. */
  until: CalendarDate.optional(),
  /** Whether future appointments get reminders. By default they do. */
  reminders: QueryBoolean.optional(),
  /** Leaves out the events that a calendar shows as free time, such as birthdays. */
  onlyBusy: QueryBoolean.optional(),
});
export type RecordOptions = z.output<typeof RecordOptions>;
