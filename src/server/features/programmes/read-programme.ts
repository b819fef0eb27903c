import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/programmes.ts';
import { notFound } from '../../../shared/errors.ts';
import type { Context } from '../../platform/context.ts';
import { auditOpening } from '../clients/index.ts';
import { readHeldExercises } from './allowed-exercises.ts';
import { selectProgrammes } from './select-programmes.ts';
import { readVersion } from './versions.ts';

type Wanted = Input<typeof contract.openProgramme>;

export async function readProgramme(
  ctx: Context,
  { id, number }: Wanted,
): Promise<contract.Programme> {
  const stored = await selectProgrammes(ctx.db)
    .select((eb) =>
      eb
        .selectFrom('cases')
        .select('complaint')
        .whereRef('cases.id', '=', 'caseId')
        .as('caseComplaint'),
    )
    .where('programmes.id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('programme'));
  if (number && number > stored.publishedNumber) throw notFound('version');

  const shown = { ...stored, ...(number && (await readVersion(ctx, id, number))) };
  const unpublished = stored.hasUnpublishedChanges
    ? await readVersion(ctx, id, stored.publishedNumber + 1)
    : undefined;
  const held = [...shown.exercises, ...(unpublished?.exercises ?? [])];
  return {
    ...shown,
    unpublished: unpublished ?? null,
    library: await readHeldExercises(ctx, stored.clientId, held),
  };
}

export async function openProgramme(ctx: Context, wanted: Wanted): Promise<contract.Programme> {
  const programme = await readProgramme(ctx, wanted);
  if (programme.clientId) await auditOpening(ctx, 'programme.opened', programme.clientId);
  return programme;
}
