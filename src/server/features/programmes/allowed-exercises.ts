import type { Exercise } from '../../../shared/contract/exercises.ts';
import type { Prescription } from '../../../shared/contract/programmes.ts';
import { badInput } from '../../../shared/errors.ts';
import type { ClinicContext, Context } from '../../platform/context.ts';
import { assertPrescribable, readProgrammeExercises } from '../library/index.ts';

export const idsOf = (prescriptions: Prescription[]): string[] => [
  ...new Set(prescriptions.map(({ exerciseId }) => exerciseId)),
];

/** A template is prescribed to nobody, so it opens no more to a practitioner than the library does. */
export function viewerOf(ctx: Context, clientId: string | null): ClinicContext {
  const { actor, ...withoutRole } = ctx;
  return clientId ? ctx : withoutRole;
}

/** Give it only prescriptions that a stored programme of this client, or a template, holds. */
export async function readHeldExercises(
  ctx: Context,
  clientId: string | null,
  prescriptions: Prescription[],
): Promise<Exercise[]> {
  const found = await readProgrammeExercises(viewerOf(ctx, clientId), idsOf(prescriptions));
  return [...found.values()];
}

/** What a programme holds already may stay, whoever edits it. The rest must be theirs to prescribe. */
export async function assertMayAdd(
  ctx: Context,
  { id, clientId }: { id: string; clientId: string | null },
  prescriptions: Prescription[],
): Promise<void> {
  const held = await heldIds(ctx, id);
  const added = idsOf(prescriptions).filter((exerciseId) => !held.includes(exerciseId));
  if (added.length === 0) return;
  await assertPrescribable(ctx, added, clientId);
  if (clientId) return;

  const own = await ctx.db
    .selectFrom('exercises')
    .select('name')
    .where('id', 'in', added)
    .where('visibility', '=', 'PRIVATE')
    .executeTakeFirst();
  if (own) {
    throw badInput(
      'exercises',
      `“${own.name}” is private, and the whole team sees a template. Make it public, or take it out.`,
    );
  }
}

/** Those of any of its versions. */
async function heldIds({ db }: ClinicContext, programmeId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('programmeExercises')
    .innerJoin('programmeVersions', 'programmeVersions.id', 'versionId')
    .select('exerciseId')
    .distinct()
    .where('programmeId', '=', programmeId)
    .execute();
  return rows.map(({ exerciseId }) => exerciseId);
}
