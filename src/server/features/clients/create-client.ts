import type * as contract from '../../../shared/contract/clients.ts';
import type { Input } from '../../../shared/contract/endpoint.ts';
import { dateInZone } from '../../../shared/time.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { checkClient } from './check-client.ts';
import { checkLinks } from './check-links.ts';
import { insertClients } from './insert-clients.ts';

export async function createClient(
  ctx: ClinicContext,
  { ownFields, ...details }: Input<typeof contract.createClient>,
): Promise<contract.Client> {
  checkClient(details, dateInZone(ctx.now, ctx.clinic.timeZone));
  const links = await checkLinks(ctx, { ...details, ownFields });
  const client = (await insertClients(ctx, [{ ...details, ...links }]))[0]!;
  await ctx.audit('client.created', client.id);
  return client;
}
