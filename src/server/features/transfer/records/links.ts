// From what a row calls a case, an appointment or a contact to its id.
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { ClinicContext } from '../../../platform/context.ts';
import type { ContactKind } from '../../../platform/database/tables.ts';
import { type NewContact, saveImportedContacts } from '../../people/index.ts';
import { plain } from '../compare.ts';
import { excerpt } from '../tables/table.ts';
import { entriesByKey } from './ledger.ts';
import { keyOfOldId } from './record-row.ts';
import type { Candidate, Stored } from './store.ts';

export interface OnCase {
  /** The case's old id or its complaint, as the row has it. */
  caseName?: string;
  caseId?: string;
}

/** Finds what an earlier import made of an old id, if it is that client's. */
export async function finderByOldId(
  ctx: ClinicContext,
  kind: 'cases' | 'appointments',
  oldIds: string[],
): Promise<(oldId: string, clientId: string | null) => string | undefined> {
  const entries = await entriesByKey(
    ctx,
    oldIds.map((oldId) => keyOfOldId(kind, oldId)),
  );
  return (oldId, clientId) => {
    const last = entries.get(keyOfOldId(kind, oldId))?.[0];
    return last?.content && last.clientId === clientId ? last.recordId : undefined;
  };
}

export async function linkCases(ctx: ClinicContext, all: Candidate<OnCase>[]): Promise<void> {
  const candidates = all.filter(({ content }) => content.caseName);
  if (candidates.length === 0) return;
  const names = candidates.map(({ content }) => content.caseName!);
  const byOldId = await finderByOldId(ctx, 'cases', names);
  const cases = await ctx.db
    .selectFrom('cases')
    .select(['id', 'clientId', 'complaint'])
    .where('clientId', '=', sql<string>`any(${candidates.map(({ clientId }) => clientId)}::uuid[])`)
    .execute();

  for (const { clientId, content, problems } of candidates) {
    const name = content.caseName!;
    const alike = cases.filter(
      (each) => each.clientId === clientId && plain(each.complaint) === plain(name),
    );
    content.caseId = byOldId(name, clientId) ?? (alike.length === 1 ? alike[0]!.id : undefined);
    if (!content.caseId)
      problems.push(`The client has no one case “${excerpt(name)}”, so this is on none.`);
  }
}

/** Finds a contact by name, or adds one of the kind given. Call `save` before using an id. */
export async function contactFinder(
  ctx: ClinicContext,
  records: Stored<unknown>[],
  names: (string | undefined)[],
): Promise<{
  idOf: (name: string | undefined, kind: ContactKind) => string | null;
  save: () => Promise<void>;
}> {
  const stored = names.some(Boolean)
    ? await ctx.db
        .selectFrom('contacts')
        .select(['id', 'name'])
        .where(
          sql<boolean>`lower(name) = any(select lower(sent collate "und-x-icu") from unnest(${names}::text[]) sent)`,
        )
        .orderBy('archived', 'desc')
        .execute()
    : [];
  const ids = new Map(stored.map(({ id, name }) => [name.toLowerCase(), id]));
  const added: NewContact[] = [];
  return {
    idOf(name, kind) {
      if (!name) return null;
      if (!ids.has(name.toLowerCase())) {
        added.push({ id: randomUUID(), name, kind });
        ids.set(name.toLowerCase(), added.at(-1)!.id);
      }
      return ids.get(name.toLowerCase())!;
    },
    save: () => saveImportedContacts(ctx, records[0]!.importId, added),
  };
}
