import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';

/** A client's programme: nobody exercises to a template. */
export function findPrescribed(
  { db }: ClinicContext,
  id: string,
): Promise<{ clientId: string; painThreshold: number }> {
  return db
    .selectFrom('programmes')
    .select(['clientId', 'painThreshold'])
    .where('id', '=', id)
    .where('clientId', 'is not', null)
    .$narrowType<{ clientId: string }>()
    .executeTakeFirstOrThrow(() => notFound('programme'));
}
