import type { ClinicContext } from '../../platform/context.ts';
import { whoIsReached } from '../email/index.ts';
import { endOfNight } from './night.ts';

export interface Addressee {
  clientId: string;
  /** A guardian who made the entry in the portal. The child's other guardian hears nothing of it. */
  to: string | undefined;
  /** They would get an SMS, and it is night. */
  asleepUntil: string | undefined;
}

/** By wait-list entry. One whom no message would reach is left out. */
export async function readAddressees(
  ctx: ClinicContext,
  entryIds: string[],
): Promise<Map<string, Addressee>> {
  if (entryIds.length === 0) return new Map();
  const rows = await ctx.db
    .selectFrom('waitListEntries as entry')
    .innerJoin('clients', 'clients.id', 'entry.clientId')
    .leftJoin('portalAccess as access', (join) =>
      join
        .onRef('access.loginId', '=', 'entry.loginId')
        .onRef('access.clientId', '=', 'entry.clientId')
        .on('access.withdrawn', '=', false),
    )
    .leftJoin('portalLogins as login', 'login.id', 'access.loginId')
    .select(['entry.id', 'entry.clientId', 'login.email as maker', 'clients.email'])
    .where('entry.id', 'in', entryIds)
    .execute();
  const wishes = rows.map(({ id, clientId, maker, email }) => ({
    ...{ id, clientId, kind: 'OFFER' as const, sms: 'any' },
    to: maker && maker !== email ? maker : undefined,
  }));
  const reaches = await whoIsReached(ctx, wishes);
  const morning = endOfNight(ctx.now, ctx.clinic.timeZone);

  return new Map(
    wishes.flatMap(({ id, clientId, to }, index): [string, Addressee][] => {
      const { reached } = reaches[index]!;
      const asleepUntil = reached.some(({ channel }) => channel === 'SMS') ? morning : undefined;
      return reached.length > 0 ? [[id, { clientId, to, asleepUntil }]] : [];
    }),
  );
}
