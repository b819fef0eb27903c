import { sql } from 'kysely';
import { ClientDetails, type Client } from '../../../shared/contract/clients.ts';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/privacy.ts';
import { assertVersion, badInput, conflict, notFound } from '../../../shared/errors.ts';
import { mergedDetails } from '../../../shared/merged-details.ts';
import type { Context } from '../../platform/context.ts';
import { lockClients, rewriteClients } from '../clients/index.ts';
import { withdrawSelfMadeAccess } from '../portal/index.ts';
import { lockRecords } from './lock-records.ts';

export async function mergeClients(
  ctx: Context,
  { id, duplicateId, version, duplicateVersion }: Input<typeof contract.mergeClients>,
): Promise<Client> {
  if (id === duplicateId) throw badInput('duplicateId', 'Choose two different clients.');
  const clients = await lockRecords(ctx, [id, duplicateId]);
  const [kept, duplicate] = [clients.get(id), clients.get(duplicateId)];
  if (!kept || !duplicate) throw notFound('client');
  assertVersion('client', kept.version, version);
  assertVersion('client', duplicate.version, duplicateVersion);
  if (kept.erasedAt || duplicate.erasedAt)
    throw conflict('ERASED', 'An erased client cannot be merged.');
  const merged = mergedDetails(kept, duplicate);
  assertTextsFit(merged);

  await withdrawSelfMadeAccess(ctx, [id, duplicateId]);
  const now = ctx.now.toString();
  await ctx.db
    .insertInto('mergedClients')
    .values({
      clientId: id,
      formerId: duplicateId,
      details: JSON.stringify(duplicate),
      mergedAt: now,
    })
    .execute();
  await sql`select merge_client(${id}, ${duplicateId}, ${ctx.actorId}, ${now})`.execute(ctx.db);
  await rewriteClients(ctx, [merged]);
  return (await lockClients(ctx, [id])).get(id)!;
}

/** Or the client's form could not be saved afterwards. */
function assertTextsFit(merged: Client): void {
  const texts = { medicalAlerts: 'medical alerts', note: 'notes' } as const;
  for (const field of ['medicalAlerts', 'note'] as const) {
    if (ClientDetails.shape[field].safeParse(merged[field]).success) continue;
    throw conflict(
      'TOO_LONG_TOGETHER',
      `Their ${texts[field]} are too long together. Shorten one first.`,
    );
  }
}
