import { sql } from 'kysely';
import { dateInZone } from '../../../../../shared/time.ts';
import type { ClinicContext } from '../../../../platform/context.ts';
import { tagSpeller } from '../../../clients/index.ts';
import {
  currentConsents,
  selectRelations,
  type NewConsent,
  type NewContact,
  type NewRelation,
} from '../../../people/index.ts';
import type { ImportedLinks } from '../client-row.ts';
import type { MatchedRow } from '../match-clients.ts';
import { ID_COLUMNS } from './columns.ts';
import { existingIds } from './existing-ids.ts';

/** The rows that a batch adds beside its clients. */
export interface Added {
  contacts: NewContact[];
  relations: NewRelation[];
  consents: NewConsent[];
}

/** What the clinic has that a batch may link to, and what the batch has added so far. */
export interface Links {
  today: string;
  /** Stored and added ones, by their name in lower case. */
  contacts: Map<string, NewContact[]>;
  relations: {
    clientId: string;
    name: string;
    relativeClientId: string | null;
    relativeContactId: string | null;
  }[];
  consents: NewConsent[];
  /** The clients that rows name, and that exist once this batch is saved. */
  namedClientIds: Set<string>;
  spellTags: (tags: string[]) => string[];
  added: Added;
}

const NAME_COLUMNS = ['doctor', 'insurer', 'billedTo', 'guardian1Name', 'guardian2Name'] as const;

export async function startLinks(
  ctx: ClinicContext,
  rows: MatchedRow[],
  storedIds: string[],
): Promise<Links> {
  const inColumns = (columns: readonly (keyof ImportedLinks)[]): string[] => [
    ...new Set(rows.flatMap(({ details }) => columns.flatMap((column) => details?.[column] ?? []))),
  ];
  const names = inColumns(NAME_COLUMNS);
  const stored = await existingIds(ctx, ['clients'], inColumns(ID_COLUMNS));

  return {
    today: dateInZone(ctx.now, ctx.clinic.timeZone),
    contacts: await contactsNamed(ctx, names),
    relations:
      names.length > 0 && storedIds.length > 0
        ? await selectRelations(ctx.db).where('relations.clientId', 'in', storedIds).execute()
        : [],
    consents: storedIds.length > 0 ? await currentConsents(ctx, storedIds) : [],
    namedClientIds: new Set([...stored, ...rows.flatMap(({ newId }) => newId ?? [])]),
    spellTags: inColumns(['tags']).length > 0 ? await tagSpeller(ctx) : (tags) => tags,
    added: { contacts: [], relations: [], consents: [] },
  };
}

async function contactsNamed({ db }: ClinicContext, names: string[]): Promise<Links['contacts']> {
  const byName: Links['contacts'] = new Map();
  if (names.length === 0) return byName;
  const contacts = await db
    .selectFrom('contacts')
    .select(['id', 'kind', 'name', 'organisation', 'email', 'phone', 'address'])
    .where(
      sql`lower(name)`,
      'in',
      sql`(select unnest(${names.map((name) => name.toLowerCase())}::text[]))`,
    )
    .orderBy('archived')
    .orderBy('id')
    .execute();
  for (const contact of contacts) {
    const key = contact.name.toLowerCase();
    if (!byName.get(key)?.push(contact)) byName.set(key, [contact]);
  }
  return byName;
}
