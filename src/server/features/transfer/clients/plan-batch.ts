import type { Client } from '../../../../shared/contract/clients.ts';
import type { RowProblem } from '../../../../shared/contract/transfer.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { lockClients } from '../../clients/index.ts';
import type { ImportedDetails } from './client-row.ts';
import type { MatchedRow } from './match-clients.ts';
import { changesTo } from './merge-details.ts';

/** What a batch of rows comes to. A dry run counts it, and an import saves it. */
export interface Plan {
  creations: { details: ImportedDetails; fingerprint: string }[];
  updates: { client: Client; changes: ImportedDetails; fingerprint: string }[];
  skipped: number;
  unchanged: number;
  problems: RowProblem[];
}

export async function planBatch(ctx: ClinicContext, rows: MatchedRow[]): Promise<Plan> {
  const stored = await lockClients(
    ctx,
    rows.flatMap(({ clientId, importedBefore }) => (clientId && !importedBefore ? clientId : [])),
  );
  const plan: Plan = { creations: [], updates: [], skipped: 0, unchanged: 0, problems: [] };

  for (const row of rows) {
    const { details, fingerprint = '' } = row;
    // Missing only if another import was undone in the meantime.
    const client = stored.get(row.clientId ?? '');
    const messages = [...row.problems];

    if (row.importedBefore) plan.unchanged += 1;
    else if (details && !client) plan.creations.push({ details, fingerprint });
    else if (details && client) {
      const { changes, problems } = updateOf(client, row, details);
      messages.push(...problems);
      if (Object.keys(changes).length > 0) plan.updates.push({ client, changes, fingerprint });
      else plan.unchanged += 1;
    }
    for (const message of messages)
      plan.problems.push({ row: row.line, message, skipped: !details });
  }
  plan.skipped = rows.length - plan.creations.length - plan.updates.length;
  return plan;
}

function updateOf(
  client: Client,
  row: MatchedRow,
  details: ImportedDetails,
): ReturnType<typeof changesTo> {
  const { changes, problems } = changesTo(client, details);
  if (!details.oldSystemId && !row.kinehubId) {
    // Found by name, so the difference is only one of capitals or accents.
    delete changes.firstName;
    delete changes.lastName;
  }

  const { dateOfBirth, dateOfDeath } = { ...client, ...changes };
  if (dateOfBirth && dateOfDeath && dateOfDeath < dateOfBirth) {
    problems.push('The dates were left as they are: the client’s death would be before the birth.');
    delete changes.dateOfBirth;
    delete changes.dateOfDeath;
  }
  if (row.byNameAlone && Object.keys(changes).length > 0) {
    problems.push('Added to the only client of this name. Check that it is the same person.');
  }
  return { changes, problems };
}
