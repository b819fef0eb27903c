import type { Consent } from '../../../../shared/contract/people.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { anyOf } from '../../../platform/database/any-of.ts';

/** What holds now: one for each client and kind that anything was recorded about. */
export function currentConsents(
  { db }: Pick<ClinicContext, 'db'>,
  clientIds: string[],
): Promise<(Pick<Consent, 'kind' | 'given' | 'decidedOn'> & { clientId: string })[]> {
  return db
    .selectFrom('consents')
    .distinctOn(['clientId', 'kind'])
    .select(['clientId', 'kind', 'given', 'decidedOn'])
    .where('clientId', '=', anyOf(clientIds))
    .orderBy('clientId')
    .orderBy('kind')
    .orderBy('decidedOn', 'desc')
    .orderBy('position', 'desc')
    .execute();
}
