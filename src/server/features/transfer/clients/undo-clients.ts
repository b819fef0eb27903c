import type { Selectable } from 'kysely';
import type { Client } from '../../../../shared/contract/clients.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { ImportedClients, KeptReason } from '../../../platform/database/tables.ts';
import { lockClients, removeUnusedClients, rewriteClients } from '../../clients/index.ts';
import { removeImportedFrom } from '../../people/index.ts';
import { existingIds } from './links/existing-ids.ts';
import { clientFingerprint } from './save-clients.ts';

/** Removes or restores the clients of these records, and marks the records of those it keeps. */
export async function undoClients(
  ctx: ClinicContext,
  importId: string,
  records: Selectable<ImportedClients>[],
): Promise<{ removed: number; restored: number }> {
  const clients = await lockClients(
    ctx,
    records.map(({ clientId }) => clientId),
  );
  const edited: string[] = [];
  const created: string[] = [];
  const restored: Client[] = [];
  for (const record of records) {
    const client = clients.get(record.clientId);
    if (!client) continue;
    if (clientFingerprint(client) !== record.clientFingerprint) edited.push(client.id);
    else if (record.replaced) restored.push({ ...client, ...(record.replaced as Partial<Client>) });
    else created.push(client.id);
  }

  await rewriteClients(ctx, await withoutLostLinks(ctx, restored));
  if (restored.length > 0) {
    const ids = restored.map(({ id }) => id);
    await removeImportedFrom(ctx, importId, ids);
    await ctx.db
      .deleteFrom('importedClients')
      .where('importId', '=', importId)
      .where('clientId', 'in', ids)
      .execute();
  }
  const removed = new Set(await removeUnusedClients(ctx, created, importId));
  const used = created.filter((id) => !removed.has(id));
  await markKept(ctx, importId, edited, 'EDITED');
  await markKept(ctx, importId, used, 'USED');
  return { removed: removed.size, restored: restored.length };
}

/** A doctor or payer that the import replaced may have been removed or merged away since. */
async function withoutLostLinks(ctx: ClinicContext, clients: Client[]): Promise<Client[]> {
  const links = ['doctorId', 'insurerId', 'billedContactId', 'billedClientId'] as const;
  const existing = await existingIds(
    ctx,
    ['clients', 'contacts'],
    clients.flatMap((client) => links.flatMap((link) => client[link] ?? [])),
  );
  return clients.map((client) => {
    const lost = links.filter((link) => !existing.has(client[link] ?? ''));
    return { ...client, ...Object.fromEntries(lost.map((link) => [link, null])) };
  });
}

async function markKept(
  { db }: ClinicContext,
  importId: string,
  clientIds: string[],
  kept: KeptReason,
): Promise<void> {
  if (clientIds.length === 0) return;
  await db
    .updateTable('importedClients')
    .set({ kept })
    .where('importId', '=', importId)
    .where('clientId', 'in', clientIds)
    .execute();
}
