// Values for a field of the OpenAPI document: at the edge of what it allows, and past it.
import fc from 'fast-check';
import { choicesOf } from './operations.ts';

/** What JSON.stringify cannot write, by the text that stands in for it. */
export const RAW_JSON = {
  'a deep list': '['.repeat(20_000) + ']'.repeat(20_000),
  'a deep object': `${'{"a":'.repeat(20_000)}1${'}'.repeat(20_000)}`,
  'an infinite number': '1e999',
  'a long number': '9'.repeat(400),
};

/** No database column holds these, so wherever one is let through it is sent. */
export const UNSTORABLE = [
  ...['nul\0', '\ud800', 'a\0@example.test', 'a\udc00@example.test', '123\0'],
  ...['https://example.test/\0', 'https://example.test/\ud800', 'own:\0'],
  ...[{ 'nul\0': 'a' }, { '\ud800': 'a' }, { a: 'nul\0' }, { 'nul\0': null }],
  ...['2027-02-30', '0000-00-00', '0000-01-01', '+275760-09-13', '2027-03-01T25:00:00Z'],
  ...['0000-01-01T00:00:00Z', '2027-03-01T23:59:60Z', '2027-03-01T09:00:00+99:99'],
  ...[2 ** 31, -(2 ** 31) - 1, Number.MAX_SAFE_INTEGER, 1e308, -1e308, 5e-324],
  ...Object.keys(RAW_JSON),
];

export const MISFITS = [
  ...[undefined, null, '', ' ', 0, -1, 0.5, true, [], [[]], [null], {}, '24:01', 'NaN'],
  ...['x'.repeat(5001), Array(501).fill(0), { toString: 1, length: 1e9 }],
];

const TEXTS = [
  ...['', 'a', '0', '%', '\\', `%_\\'"<b>\r\n😀`, "':* & !(|", '(?<[*', '$1 $& ?', '\u0301'],
  ...['__proto__', 'constructor', '{{constructor}}', '{{client.name}} {{', 'İß\u202e\uffff'],
  ...['李 عبد', '\u0001\u007f\u2028', '31/02/2027', '99999999999999999999', '+44 (0)117 496 0000'],
];
const DAYS = ['1850-01-01', '2199-12-31', '1970-01-01', '2028-02-29', '2027-03-28', '2027-10-31'];
const TIMES = ['00:00:00+23:59', '23:59:59.999999999-23:59', '01:30Z', '09:00:00.0005Z', '09:00Z'];
const SHAPED = ['00:00', '24:00', '23:59', '01:30', '#000000', '000000', 'a@b.c', "o'é+%@x.test"];

/** Fields whose form the document gives only in words. */
const BY_NAME = {
  rrule: [
    ...['FREQ=DAILY', 'FREQ=SECONDLY;COUNT=3', 'FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30;COUNT=2'],
    ...['FREQ=DAILY;COUNT=0', 'FREQ=DAILY;INTERVAL=99999999999;COUNT=2', 'FREQ=WEEKLY;UNTIL=0'],
    ...['FREQ=MONTHLY;BYDAY=9MO;COUNT=2', 'FREQ=YEARLY;UNTIL=99991231', 'FREQ=DAILY;COUNT=2'],
  ],
  timeZone: ['Pacific/Kiritimati', 'Australia/Lord_Howe', 'UTC', 'utc', '+05:30', 'Etc/GMT+12'],
  currency: ['JPY', 'KWD', 'XXX', 'gbp'],
  locale: ['ar-EG', 'th-TH-u-ca-buddhist', 'und', 'fa'],
};

/** `idsFor(key)` gives real ids that suit a field of that name. */
export function allowed(schema, key, idsFor) {
  return fc.oneof(...choicesOf(schema).map((choice) => ofOneKind(choice, key, idsFor)));
}

function ofOneKind(schema, key, idsFor) {
  if ('const' in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.format === 'uuid') return fc.constantFrom(...idsFor(key));
  const kinds = {
    null: () => fc.constant(null),
    boolean: fc.boolean,
    integer: numbers,
    number: numbers,
    string: texts,
    array: lists,
    object: objects,
  };
  return fc.oneof(
    ...[schema.type ?? 'string'].flat().map((type) => kinds[type](schema, key, idsFor)),
  );
}

function numbers({ type, exclusiveMinimum = -1e9, minimum = exclusiveMinimum + 1, maximum = 1e9 }) {
  const inner = [0, 1, 2, 7, 60, ...(type === 'number' ? [0.01, 33.33] : [])];
  const fitting = inner.filter((value) => value > minimum && value < maximum);
  return fc.oneof(fc.constantFrom(minimum, maximum), fc.constantFrom(maximum, ...fitting));
}

function texts({ format, pattern, maxLength = 300 }, key) {
  const days = fc.constantFrom(...DAYS);
  if (format === 'date') return days;
  if (format === 'date-time')
    return fc.tuple(days, fc.constantFrom(...TIMES)).map((parts) => parts.join('T'));
  if (BY_NAME[key]) return fc.constantFrom(...BY_NAME[key]);
  // Varied, since the database compresses a run of one letter to fit it into an index.
  const varied = Array.from({ length: maxLength }, (_, n) =>
    String.fromCodePoint(0x4e00 + ((n * n * 31 + n * 7919) % 20_011)),
  ).join('');
  const known = [...TEXTS, varied, varied, 'ﷺ'.repeat(maxLength)];
  if (!pattern) {
    const any = fc.string({ unit: 'binary', maxLength: Math.min(maxLength, 20) });
    return fc.oneof({ arbitrary: fc.constantFrom(...known), weight: 5 }, any);
  }
  const shaped = [...SHAPED, ...known, 'https://example.test/<b>'];
  return fc.constantFrom('', ...shaped.filter((text) => new RegExp(pattern).test(text)));
}

function lists({ prefixItems, items, minItems = 0, maxItems = 50 }, key, idsFor) {
  if (prefixItems) return fc.tuple(...prefixItems.map((item) => allowed(item, key, idsFor)));
  const item = allowed(items, key, idsFor);
  const few = fc.array(item, { minLength: minItems, maxLength: Math.min(maxItems, minItems + 3) });
  const repeated = item.map((value) =>
    Array(Math.max(minItems, Math.min(maxItems, 2))).fill(value),
  );
  return fc.oneof({ arbitrary: few, weight: 3 }, repeated);
}

function objects({ properties, required = [], propertyNames, additionalProperties }, key, idsFor) {
  if (!properties) {
    const names = allowed(propertyNames ?? {}, key, idsFor);
    return fc.dictionary(names, allowed(additionalProperties ?? {}, key, idsFor), {
      maxKeys: 2,
      noNullPrototype: true,
    });
  }
  const fields = Object.entries(properties).map(([name, field]) => [
    name,
    allowed(field, name, idsFor),
  ]);
  return fc.record(Object.fromEntries(fields), { requiredKeys: required, noNullPrototype: true });
}
