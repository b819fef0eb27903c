import { type Client, ClientDetails } from '../../../../shared/contract/clients.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { insertClients, rewriteClients } from '../../clients/index.ts';
import { fingerprint } from './identity.ts';
import type { Plan } from './plan-batch.ts';

const EDITABLE = [...ClientDetails.keyof().options, 'deceased', 'archived'] as const;

/** Empty fields are left out, so that adding a field to clients does not count as an edit. */
export function clientFingerprint(client: Client): string {
  const filled = EDITABLE.filter((field) => client[field]);
  return fingerprint(Object.fromEntries(filled.map((field) => [field, client[field]])));
}

/** Carries out a plan, and records what undoing it will need. */
export async function saveClients(ctx: ClinicContext, importId: string, plan: Plan): Promise<void> {
  const { creations, updates } = plan;
  const created =
    creations.length > 0
      ? await insertClients(
          ctx,
          creations.map(({ details }) => details),
        )
      : [];
  await rewriteClients(
    ctx,
    updates.map(({ client, changes }) => ({ ...client, ...changes })),
  );

  const records = [
    ...created.map((client, index) => ({
      importId,
      clientId: client.id,
      rowFingerprint: creations[index]?.fingerprint ?? '',
      clientFingerprint: clientFingerprint(client),
    })),
    ...updates.map(({ client, changes, fingerprint: rowFingerprint }) => ({
      importId,
      clientId: client.id,
      rowFingerprint,
      clientFingerprint: clientFingerprint({ ...client, ...changes }),
      replaced: JSON.stringify(client, Object.keys(changes)),
    })),
  ];
  if (records.length > 0) await ctx.db.insertInto('importedClients').values(records).execute();
}
