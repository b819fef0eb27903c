import { type Client, ClientDetails, ClientLinks } from '../../../../shared/contract/clients.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { insertClients, rewriteClients } from '../../clients/index.ts';
import {
  saveImportedConsents,
  saveImportedContacts,
  saveImportedRelations,
} from '../../people/index.ts';
import { fingerprint } from '../compare.ts';
import type { Plan } from './plan-batch.ts';

const EDITABLE = [
  ...ClientDetails.keyof().options,
  ...ClientLinks.keyof().exclude(['ownFields']).options,
  'deceased',
  'archived',
] as const;

/** Empty fields are left out, so that adding a field to clients does not count as an edit. */
export function clientFingerprint(client: Client): string {
  const values = { ...client, tags: client.tags.join() };
  const filled = EDITABLE.filter((field) => values[field]).map(
    (field) => [field, values[field]] as const,
  );
  return fingerprint({ ...Object.fromEntries(filled), ...client.ownFields });
}

/** Carries out a plan, and records what undoing it will need. */
export async function saveClients(ctx: ClinicContext, importId: string, plan: Plan): Promise<void> {
  const { creations, updates, added } = plan;
  await saveImportedContacts(ctx, importId, added.contacts);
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
  await saveImportedRelations(ctx, importId, added.relations);
  await saveImportedConsents(ctx, importId, added.consents);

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
      replaced: JSON.stringify(
        Object.fromEntries(Object.entries(client).filter(([field]) => field in changes)),
      ),
    })),
  ];
  if (records.length > 0) await ctx.db.insertInto('importedClients').values(records).execute();
}
