// The figures, groupings, columns and conditions that several reports have.
import { sql } from 'kysely';
import { allOf } from '../../platform/database/conditions.ts';
import type {
  ColumnDefinition,
  FigureDefinition,
  GroupingDefinition,
  Portion,
  Question,
  Sql,
} from './definition.ts';

type Words = Pick<FigureDefinition, 'label' | 'definition' | 'better'>;

/** The sum of a column of money, behind which are the rows that have some. */
export function amount(column: string, words: Words, among = 'true'): FigureDefinition {
  return { ...words, kind: 'money', sum: `sum(${column})`, among: `${column} <> 0 and ${among}` };
}

const memberName = (id: string): string =>
  `(select u.first_name || ' ' || u.last_name from memberships m join users u on u.id = m.user_id where m.id = ${id})`;
export const nameIn = (table: string, id: string): string =>
  `(select named.name from ${table} named where named.id = ${id})`;

export const BY_PERIOD: GroupingDefinition = { label: 'Period', shape: 'periods' };

export const BY_PRACTITIONER: GroupingDefinition = {
  label: 'Practitioner',
  key: 'practitioner_id',
  name: memberName('group_key'),
  none: 'No practitioner',
};

export const BY_SERVICE: GroupingDefinition = {
  label: 'Service',
  key: 'service_id',
  name: nameIn('services', 'group_key'),
};

/** Free text, whatever its capitals, under its most common spelling. */
export function byText(
  label: string,
  column: string,
  none: string,
  tidied = column,
): GroupingDefinition {
  return {
    label,
    key: `left(md5(lower(nullif(trim(${tidied}), '') collate "und-x-icu")), 16)`,
    text: { column, spelling: `trim(${tidied})` },
    none,
  };
}

export const DATE: ColumnDefinition = { label: 'Date', kind: 'date', value: 'date' };

export const CLIENT: ColumnDefinition = {
  label: 'Client',
  kind: 'text',
  value: nameIn('payers', 'r.client_id'),
  links: { client: 'client_id' },
};

export const PRACTITIONER: ColumnDefinition = {
  label: 'Practitioner',
  kind: 'text',
  value: memberName('r.practitioner_id'),
};

export const SERVICE: ColumnDefinition = {
  label: 'Service',
  kind: 'text',
  value: nameIn('services', 'r.service_id'),
};

/** The filters, on a query with the columns `practitioner_id` and, if it has that filter, `service_id`. */
export function isChosen({ practitionerId, serviceId }: Question): Sql {
  return allOf(
    practitionerId && sql`practitioner_id = ${practitionerId}`,
    serviceId && sql`service_id = ${serviceId}`,
  );
}

/** The portions of a report that is read in one query. */
export function atOnce(_ctx: unknown, { from, to }: Question): Portion[] {
  return [{ from, to }];
}
