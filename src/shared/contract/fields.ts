import * as z from 'zod';
import { LIMITS } from '../limits.ts';

/** Keeps years to those that both databases and every date library agree on. */
const hasUsualYear = (value: string): boolean => value >= '1850' && value < '2200';
const UNUSUAL_YEAR = 'Use a year between 1850 and 2199';

export const Id = z.guid('Not a valid id').toLowerCase();
export const ById = z.object({ id: Id });
export const Nothing = z.object({});

/** Sent back with a PATCH, so that a change made on an older copy is refused. */
export const Version = z.int32().positive();

const INSTANT_FORMS = [
  z.iso.datetime({ offset: true }),
  z.iso.datetime({ offset: true, precision: -1 }),
];

/** The seconds may be left out. */
export const Instant = z
  .stringFormat(
    'date-time',
    (value) => INSTANT_FORMS.some((form) => form.safeParse(value).success),
    'Use a time such as 2027-03-01T09:00:00Z, with its offset',
  )
  .refine((value) => !/\.\d{10}/.test(value), 'Use at most nine decimals of a second')
  .refine(hasUsualYear, UNUSUAL_YEAR);
export const CalendarDate = z.iso
  .date('Use a real date, written as YYYY-MM-DD')
  .refine(hasUsualYear, UNUSUAL_YEAR);
/** 24:00 is the end of the day. */
export const TimeOfDay = z.string().regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, 'Use HH:MM');
export const Weekday = z.int().min(1).max(7);

/** Minor units of the clinic's currency. */
export const Money = z.int().min(0).max(1_000_000_000_000);
export const Percent = z.number().min(0).max(100).multipleOf(0.0001, 'Use at most four decimals');
export const Colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'Use a colour such as #0f766e');

const NOT_AN_EMAIL = 'Not a valid e-mail address';
export const Email = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .regex(/^[^\s@,;:<>()"\\]+@[^\s@,;:<>()"\\.]+(\.[^\s@,;:<>()"\\.]+)+$/, NOT_AN_EMAIL)
  .refine((value) => !/[\p{Cc}\p{Surrogate}]/u.test(value), NOT_AN_EMAIL);

/** Text that PostgreSQL can store: it refuses NUL, and half of a surrogate pair in JSON. */
export function text(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(maxLength)
    .refine((value) => !/[\0\p{Surrogate}]/u.test(value), 'Contains a character that is not text');
}

export function requiredText(maxLength: number): z.ZodString {
  return text(maxLength).min(1);
}

/** A field that may be left out, or emptied with null or "". An empty one is stored as null. */
export function clearable<Value, Sent>(
  schema: z.ZodType<Value, Sent>,
): z.ZodOptional<z.ZodType<Value | null, Sent | '' | null>> {
  const emptyAsNull = (value: unknown): unknown =>
    typeof value === 'string' && value.trim() === '' ? null : value;
  return z
    .preprocess<unknown, z.ZodType<Value | null>, Sent | '' | null>(emptyAsNull, schema.nullable())
    .optional();
}

// A query string and a multipart form carry only text, so these read their value from it.
export const QueryNumber = z.coerce.number<number>();
export const QueryBoolean = z.union([z.boolean(), z.stringbool()], 'Use true or false');

/** Values separated by commas. */
export function queryList<Item>(item: z.ZodType<Item>): z.ZodType<Item[], Item[]> {
  const split = (value: unknown): unknown =>
    typeof value === 'string' ? value.split(',').filter(Boolean) : value;
  return z.preprocess<unknown, z.ZodType<Item[]>, Item[]>(
    split,
    z.array(item).max(LIMITS.pageSize),
  );
}

export const ListQuery = z.object({
  page: QueryNumber.int().min(1).max(1_000_000).default(1),
  pageSize: QueryNumber.int().min(1).max(LIMITS.pageSize).default(50),
  search: text(200).optional(),
});
export type ListQuery = z.output<typeof ListQuery>;

/** For a list that other programs keep a copy of. */
export const UpdatedSince = Instant.optional().describe('Only records added or changed since then');

export const ExportFormat = z.enum(['csv', 'xlsx']).default('csv');

export interface Page<Item> {
  items: Item[];
  total: number;
}

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; total: z.ZodInt }> {
  return z.object({ items: z.array(item), total: z.int() });
}
