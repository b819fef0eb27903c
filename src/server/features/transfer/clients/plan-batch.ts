import { randomUUID } from 'node:crypto';
import { type Client, ClientDetails } from '../../../../shared/contract/clients.ts';
import type { RowProblem } from '../../../../shared/contract/import-results.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { lockClients, type NewClient } from '../../clients/index.ts';
import type { ImportedDetails, PlainDetails } from './client-row.ts';
import { planLinks } from './links/plan-links.ts';
import { type Added, startLinks } from './links/start-links.ts';
import type { MatchedRow } from './match-clients.ts';
import { changesTo } from './merge-details.ts';

/** What a batch of rows comes to. A dry run counts it, and an import saves it. */
export interface Plan {
  creations: { details: NewClient; fingerprint: string }[];
  updates: { client: Client; changes: Partial<Client>; fingerprint: string }[];
  added: Added;
  skipped: number;
  unchanged: number;
  problems: RowProblem[];
}

const PLAIN_FIELDS = new Set([...ClientDetails.keyof().options, 'deceased', 'archived']);
const BY_NAME_ALONE = 'Added to the only client of this name. Check that it is the same person.';

export async function planBatch(ctx: ClinicContext, rows: MatchedRow[]): Promise<Plan> {
  const stored = await lockClients(
    ctx,
    rows.flatMap(({ clientId, importedBefore }) => (clientId && !importedBefore ? clientId : [])),
  );
  const links = await startLinks(ctx, rows, [...stored.keys()]);
  const plan: Plan = {
    creations: [],
    updates: [],
    added: links.added,
    skipped: 0,
    unchanged: 0,
    problems: [],
  };

  for (const row of rows) {
    const { details, fingerprint = '' } = row;
    // Missing only if another import was undone in the meantime.
    const client = stored.get(row.clientId ?? '');
    const messages = [...row.problems];

    if (row.importedBefore) plan.unchanged += 1;
    else if (details && !client) {
      const id = row.newId ?? randomUUID();
      const { changes, problems } = planLinks(links, { id }, details);
      messages.push(...problems);
      plan.creations.push({ details: { ...plainPart(details), ...changes, id }, fingerprint });
    } else if (details && client) {
      const own = updateOf(client, row, plainPart(details));
      const linked = planLinks(links, client, details);
      const changes = { ...own.changes, ...linked.changes };
      const isChanged = linked.addsRows || Object.keys(changes).length > 0;
      messages.push(...own.problems, ...linked.problems);
      if (isChanged && row.byNameAlone) messages.push(BY_NAME_ALONE);
      if (isChanged) plan.updates.push({ client, changes, fingerprint });
      else plan.unchanged += 1;
    }
    for (const message of messages)
      plan.problems.push({ row: row.line, message, skipped: !details });
  }
  plan.skipped = rows.length - plan.creations.length - plan.updates.length;
  return plan;
}

function plainPart(details: ImportedDetails): PlainDetails {
  return Object.fromEntries(Object.entries(details).filter(([field]) => PLAIN_FIELDS.has(field)));
}

function updateOf(
  client: Client,
  row: MatchedRow,
  details: PlainDetails,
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
  return { changes, problems };
}
