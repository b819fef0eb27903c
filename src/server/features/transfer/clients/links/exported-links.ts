import { sql } from 'kysely';
import type { LinkField } from '../../../../../shared/contract/client-columns.ts';
import type { ClinicContext } from '../../../../platform/context.ts';
import { yesOrNo } from '../../../../platform/list-export.ts';
import { currentConsents, selectRelations } from '../../../people/index.ts';
import { CONSENT_COLUMNS, GUARDIANS, RECEIVABLES } from './columns.ts';

export type LinkCells = Partial<Record<LinkField, string | null>>;

/** The cells of each client's links, by the client's id, as importing reads them back. */
export async function exportedLinks(
  ctx: ClinicContext,
  ids: string[],
): Promise<Map<string, LinkCells>> {
  const anyId = sql<string>`any(${ids}::uuid[])`;
  const named = await ctx.db
    .selectFrom('clients')
    .leftJoin('contacts as doctor', 'doctor.id', 'clients.doctorId')
    .leftJoin('contacts as insurer', 'insurer.id', 'clients.insurerId')
    .leftJoin('contacts as payer', 'payer.id', 'clients.billedContactId')
    .leftJoin('clients as kin', 'kin.id', 'clients.billedClientId')
    .select([
      'clients.id',
      'doctor.name as doctor',
      'doctor.organisation as doctorPractice',
      'insurer.name as insurer',
      'kin.id as billedToId',
      sql<string>`coalesce(payer.name, concat_ws(' ', kin.first_name, kin.last_name))`.as(
        'billedTo',
      ),
      sql<string | null>`lower(payer.kind::text)`.as('billedToKind'),
    ])
    .where('clients.id', '=', anyId)
    .execute();
  const cells = new Map<string, LinkCells>(named.map(({ id, ...links }) => [id, links]));

  const guardians = await selectRelations(ctx.db)
    .where('relations.clientId', '=', anyId)
    .where('isGuardian', '=', true)
    .execute();
  for (const relation of guardians) {
    const row = cells.get(relation.clientId) ?? {};
    const guardian = GUARDIANS.find((each) => !row[`${each}Name`]);
    if (!guardian) continue;
    row[`${guardian}Name`] = relation.name;
    row[`${guardian}Relationship`] = relation.relationship.toLowerCase();
    row[`${guardian}Email`] = relation.email;
    row[`${guardian}Phone`] = relation.phone;
    row[`${guardian}Address`] = relation.address;
    row[`${guardian}Receives`] = RECEIVABLES.flatMap(([flag, word]) =>
      relation[flag] ? word : [],
    ).join(', ');
    row[`${guardian}Id`] = relation.relativeClientId;
  }

  for (const { clientId, kind, given, decidedOn } of await currentConsents(ctx, ids)) {
    const row = cells.get(clientId) ?? {};
    const [, column] = CONSENT_COLUMNS.find(([each]) => each === kind)!;
    row[column] = yesOrNo(given);
    row[`${column}Date`] = decidedOn;
  }
  return cells;
}
