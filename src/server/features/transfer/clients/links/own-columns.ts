import type { ClientField } from '../../../../../shared/contract/client-columns.ts';
import type { OwnField } from '../../../../../shared/contract/own-fields.ts';
import { badInput } from '../../../../../shared/errors.ts';
import { type Column, columnKey } from '../../tables/match-columns.ts';
import { ownHeader } from './columns.ts';

/** Sends a column to the clinic's own field of that name, unless it has a better place than the note. */
export function matchOwnColumns(
  columns: Column<ClientField>[],
  ownFields: OwnField[],
  byDefault: (name: string) => boolean,
): void {
  const unknown = columns.find(
    ({ field }) => field?.startsWith('own:') && !ownFields.some(({ id }) => field === `own:${id}`),
  );
  if (unknown)
    throw badInput(
      'mapping',
      `The mapping sends “${unknown.name}” to a field that the clinic does not have.`,
    );

  const free = columns.filter(({ name }) => byDefault(name));
  for (const { id, name, archived } of ownFields) {
    if (columns.some(({ field }) => field === `own:${id}`)) continue;
    const isNamedSo = (column: Column<ClientField>): boolean =>
      !archived &&
      (column.field ?? 'note') === 'note' &&
      columnKey(column.name) === columnKey(name);
    const column = free.find((each) => each.name === ownHeader(name)) ?? free.find(isNamedSo);
    if (column) column.field = `own:${id}`;
  }
}
