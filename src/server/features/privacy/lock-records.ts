import type { Client } from '../../../shared/contract/clients.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { lockBooks } from '../billing/index.ts';
import { lockClients } from '../clients/index.ts';
import { lockDiary } from '../diary/index.ts';

/** Merging and erasing rewrite appointments and accounts, so they queue as those writers do. */
export async function lockRecords(ctx: ClinicContext, ids: string[]): Promise<Map<string, Client>> {
  await lockDiary(ctx);
  await lockBooks(ctx);
  return lockClients(ctx, ids);
}
