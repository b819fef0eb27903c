import pg from 'pg';

const { DATE, INT8, NUMERIC, TIMESTAMPTZ } = pg.types.builtins;

/** Dates and instants stay ISO text: a `Date` would shift a birthday by the server's zone. */
export const valueTypes = new pg.TypeOverrides();
valueTypes.setTypeParser(DATE, (value) => value);
valueTypes.setTypeParser(TIMESTAMPTZ, (value) => new Date(value).toISOString());
valueTypes.setTypeParser(INT8, Number);
valueTypes.setTypeParser(NUMERIC, Number);
