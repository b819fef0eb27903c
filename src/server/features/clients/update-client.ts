import { isDeepStrictEqual } from 'node:util';
import type * as contract from '../../../shared/contract/clients.ts';
import type { Input } from '../../../shared/contract/endpoint.ts';
import { assertVersion, notFound } from '../../../shared/errors.ts';
import { dateInZone } from '../../../shared/time.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { checkClient } from './check-client.ts';
import { checkLinks } from './check-links.ts';
import { CLIENT_COLUMNS, explainTakenOldId } from './columns.ts';
import { searchKeys } from './search/search-keys.ts';

export async function updateClient(
  ctx: ClinicContext,
  { id, version, ownFields, ...asked }: Input<typeof contract.updateClient>,
): Promise<contract.Client> {
  const stored = await ctx.db
    .selectFrom('clients')
    .select(CLIENT_COLUMNS)
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound('client'));
  assertVersion('client', stored.version, version);
  const changes = { ...asked, ...(await checkLinks(ctx, { ...asked, ownFields }, stored)) };
  const client = { ...stored, ...changes };
  checkClient(client, dateInZone(ctx.now, ctx.clinic.timeZone));

  const fields = (Object.keys(changes) as (keyof typeof changes)[]).filter(
    (field) => !isDeepStrictEqual(client[field], stored[field]),
  );
  if (fields.length === 0) return stored;

  // Taking a date of death away says that it was entered by mistake.
  const deceased = changes.deceased ?? (stored.deceased && !fields.includes('dateOfDeath'));
  const updated = await ctx.db
    .updateTable('clients')
    .set({
      ...changes,
      deceased: deceased || client.dateOfDeath !== null,
      searchKeys: searchKeys(client),
      version: stored.version + 1,
      updatedAt: ctx.now.toString(),
    })
    .where('id', '=', id)
    .returning(CLIENT_COLUMNS)
    .executeTakeFirstOrThrow()
    .catch(explainTakenOldId);

  const archiving = updated.archived ? 'client.archived' : 'client.restored';
  await ctx.audit(fields.includes('archived') ? archiving : 'client.updated', id, { fields });
  return updated;
}
