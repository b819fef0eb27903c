import pg from 'pg';

const { DATE, INT8, NUMERIC, TIMESTAMPTZ } = pg.types.builtins;

const WHOLE_SECONDS_IN_UTC = /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\+00$/;

/** Most instants in a large answer are the diary's, which need only be spelt differently. */
function readInstant(value: string): string {
  return WHOLE_SECONDS_IN_UTC.test(value)
    ? `${value.slice(0, 10)}T${value.slice(11, 19)}.000Z`
    : new Date(value).toISOString();
}

/** Dates and instants stay ISO text: a `Date` would shift a birthday by the server's zone. */
export const valueTypes = new pg.TypeOverrides();
valueTypes.setTypeParser(DATE, (value) => value);
valueTypes.setTypeParser(TIMESTAMPTZ, readInstant);
valueTypes.setTypeParser(INT8, Number);
valueTypes.setTypeParser(NUMERIC, Number);
