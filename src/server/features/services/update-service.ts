import { isDeepStrictEqual } from 'node:util';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/services.ts';
import { assertVersion, notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { readService } from './read-service.ts';
import { selectServices } from './select-services.ts';
import { setPractitioners } from './set-practitioners.ts';

export async function updateService(
  ctx: ClinicContext,
  { id, version, ...changes }: Input<typeof contract.updateService>,
): Promise<contract.Service> {
  const stored = await selectServices(ctx.db)
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound('service'));
  assertVersion('service', stored.version, version);
  const fields = (Object.keys(changes) as (keyof typeof changes)[]).filter(
    (field) => !isDeepStrictEqual(changes[field], stored[field]),
  );
  if (fields.length === 0) return stored;

  const { practitionerIds = null, ...columns } = changes;
  await ctx.db
    .updateTable('services')
    .set({ ...columns, version: stored.version + 1 })
    .where('id', '=', id)
    .execute();
  if (fields.includes('practitionerIds')) await setPractitioners(ctx, id, practitionerIds);

  const archiving = changes.archived ? 'service.archived' : 'service.restored';
  await ctx.audit(fields.includes('archived') ? archiving : 'service.updated', id, { fields });
  return readService(ctx, { id });
}
