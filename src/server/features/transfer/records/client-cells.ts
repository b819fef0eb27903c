import type { ClientColumnField } from '../../../../shared/import-kinds.ts';
import type { Cells } from './cells.ts';
import type { ClientClues, KnownClient } from './client-index.ts';
import { RowFault } from './record-row.ts';
import { nameKey, wordsOf } from './words.ts';

const ofClient = (names: string): string =>
  names
    .split(',')
    .flatMap((name) => ['patient', 'client', 'customer'].map((who) => `${who} ${name}`))
    .join();

/** What other programs and people call the columns that say whose a row is. */
export const CLIENT_COLUMNS: Record<ClientColumnField, string> = {
  clientOldId: `${ofClient('guid, id, old id, old system id, number, no, ref, reference')}, wuid, mrn`,
  clientName: `${ofClient('name, full name, ')}, full name, name`,
  clientFirstName: `${ofClient('first name')}, first name, given name, forename`,
  clientLastName: `${ofClient('last name, surname')}, last name, family name, surname`,
  clientBorn: `${ofClient('date of birth, dob')}, date of birth, dob, birth date, born`,
  clientEmail: `${ofClient('email, email address')}, email, email address`,
};

export const NAMES_A_CLIENT = {
  what: 'the client’s name or old id',
  fields: ['clientOldId', 'clientName', 'clientFirstName', 'clientLastName', 'clientEmail'],
} satisfies { what: string; fields: ClientColumnField[] };

type WithClient = Pick<Cells<ClientColumnField>, 'first' | 'ids' | 'date'> & {
  layout: Pick<Cells<string>['layout'], 'clients' | 'settings'>;
};

export interface RowClient {
  client: KnownClient;
  /** As the file has them, which a merge of clients does not change. */
  asWritten: string;
}

/** Undefined where the row names nobody. */
export function clientClues(cells: WithClient): ClientClues | undefined {
  const parts = [cells.first('clientFirstName'), cells.first('clientLastName')];
  const name = parts
    .map((cell) => cell?.text ?? '')
    .join(' ')
    .trim();
  const clues = {
    oldIds: cells.ids('clientOldId'),
    name: (parts.every(Boolean) ? name : cells.first('clientName')?.text) ?? name,
    born: cells.date('clientBorn', cells.layout.settings.today),
    email: cells.first('clientEmail')?.text.toLowerCase(),
  };
  return clues.oldIds.length > 0 || clues.name || clues.email ? clues : undefined;
}

export function readClient(cells: WithClient): RowClient {
  const clues = clientClues(cells);
  if (!clues) throw new RowFault('The row names no client.');
  const asWritten = clues.oldIds[0] ?? (nameKey(wordsOf(clues.name)) || clues.email!);
  return { client: cells.layout.clients.find(clues), asWritten };
}
