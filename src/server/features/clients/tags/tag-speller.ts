import { sql } from 'kysely';
import type { ClinicContext } from '../../../platform/context.ts';

/**
 * Spells tags as the clinic already does, so that "runner" and "Runner" are one, and drops repeats.
 * The tags of `exceptClientId` do not count, or a first spelling could never be corrected.
 */
export async function tagSpeller(
  { db }: ClinicContext,
  exceptClientId: string | null = null,
): Promise<(tags: string[]) => string[]> {
  const { rows } = await sql<{ name: string }>`
    select distinct unnest(tags) as name from clients where id is distinct from ${exceptClientId}
  `.execute(db);
  const spellings = new Map(rows.map(({ name }) => [name.toLowerCase(), name]));

  function spell(tag: string): string {
    const spelling = spellings.get(tag.toLowerCase()) ?? tag;
    spellings.set(tag.toLowerCase(), spelling);
    return spelling;
  }
  return (tags) => [...new Set(tags.map(spell))];
}
