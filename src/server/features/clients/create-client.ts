import type { Client, ClientDetails } from '../../../shared/contract/clients.ts';
import { dateInZone } from '../../../shared/time.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { checkClient } from './check-client.ts';
import { insertClients } from './insert-clients.ts';

export async function createClient(ctx: ClinicContext, details: ClientDetails): Promise<Client> {
  checkClient(details, dateInZone(ctx.now, ctx.clinic.timeZone));
  const client = (await insertClients(ctx, [details]))[0]!;
  await ctx.audit('client.created', client.id);
  return client;
}
