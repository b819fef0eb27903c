import { sql, type SelectQueryBuilder } from 'kysely';
import type { NoteTemplate } from '../../../../shared/contract/note-templates.ts';
import type { TemplateSection } from '../../../../shared/contract/notes.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { DB } from '../../../platform/database/tables.ts';
import { STARTERS } from './starters.ts';

export function selectTemplates({
  db,
}: ClinicContext): SelectQueryBuilder<DB, 'noteTemplates', NoteTemplate> {
  return db
    .selectFrom('noteTemplates')
    .select(['id', 'name', 'archived', 'version', sql<TemplateSection[]>`sections`.as('sections')]);
}

/** A clinic gets its starters on first use. Templates are never deleted, so none comes back. */
export async function ensureStarters({ db }: ClinicContext): Promise<void> {
  const rows = Object.entries(STARTERS).map(([starter, { name, sections }]) => ({
    starter,
    name,
    sections: JSON.stringify(sections),
  }));
  await db
    .insertInto('noteTemplates')
    .values(rows)
    .onConflict((existing) => existing.doNothing())
    .execute();
}
