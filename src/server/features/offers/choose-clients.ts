import { sql } from 'kysely';
import { OFFER_LIMITS } from '../../../shared/contract/offers.ts';
import type { WaitListMatch } from '../../../shared/contract/wait-list.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { findMatches, toIso, type FreedTime } from '../diary/index.ts';
import { readAddressees, type Addressee } from './addressees.ts';

export type Chosen = WaitListMatch & Addressee;

/** Who hears of a freed time, best first: each client once, and nobody too often. */
export async function chooseClients(ctx: ClinicContext, freed: FreedTime): Promise<Chosen[]> {
  const matches = await findMatches(ctx, freed.practitionerId, freed);
  if (matches.length === 0) return [];
  const passed = new Set([freed.clientId, ...(await heardEnough(ctx, freed))]);
  const addressees = await readAddressees(
    ctx,
    matches.map(({ id }) => id),
  );

  const chosen: Chosen[] = [];
  for (const match of matches) {
    const addressee = addressees.get(match.id);
    if (!addressee || passed.has(match.clientId)) continue;
    passed.add(match.clientId);
    chosen.push({ ...match, ...addressee });
  }
  return chosen.slice(0, OFFER_LIMITS.clientsForOneTime);
}

/** The clients who have had their day's offers, or hold or turned down one of this very time. */
async function heardEnough({ db, now }: ClinicContext, freed: FreedTime): Promise<string[]> {
  const isRecent = sql<boolean>`made_at > ${now.subtract({ hours: 24 }).toString()}`;
  const isThisTime = sql<boolean>`offers.status in ('OPEN', 'DECLINED')
    and practitioner_id = ${freed.practitionerId}
    and start < ${toIso(freed.end)} and "end" > ${toIso(freed.start)}`;
  const clients = await db
    .selectFrom('offers')
    .innerJoin('waitListEntries', 'waitListEntries.id', 'offers.entryId')
    .select('clientId')
    .where('waitListEntries.status', '=', 'WAITING')
    .groupBy('clientId')
    .having(
      sql<boolean>`bool_or(${isThisTime})
        or count(*) filter (where ${isRecent}) >= ${OFFER_LIMITS.forOneClientInADay}`,
    )
    .execute();
  return clients.map(({ clientId }) => clientId);
}
