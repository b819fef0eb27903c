import type { ClinicContext } from '../../platform/context.ts';
import { CATALOGUE } from './catalogue/index.ts';

/**
 * Gives the clinic its own copy of each catalogue exercise that it lacks, and resolves to their ids
 * by key. Once they are there it costs one query, so it runs whenever the library is listed.
 */
export async function ensureStarterLibrary({
  db,
  now,
}: ClinicContext): Promise<Map<string, string>> {
  async function readCopies(): Promise<Map<string, string>> {
    const copies = await db
      .selectFrom('exercises')
      .select(['catalogueKey', 'id'])
      .where('catalogueKey', 'is not', null)
      .execute();
    return new Map(copies.map(({ catalogueKey, id }) => [catalogueKey!, id]));
  }

  const copies = await readCopies();
  const missing = CATALOGUE.filter(({ key }) => !copies.has(key));
  if (missing.length === 0) return copies;

  // Requests that race insert in the same order, so the second waits and then adds nothing.
  await db
    .insertInto('exercises')
    .values(
      missing.map(({ key, dosage, movement, ...details }) => ({
        ...details,
        catalogueKey: key,
        modelWritten: true,
        dosage: JSON.stringify(dosage),
        movement: JSON.stringify(movement),
        createdAt: now.toString(),
      })),
    )
    .onConflict((existing) => existing.doNothing())
    .execute();
  return readCopies();
}
