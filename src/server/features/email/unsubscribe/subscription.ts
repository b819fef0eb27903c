import { sql } from 'kysely';
import type { ClinicContext } from '../../../platform/context.ts';
import { takeLocks } from '../../../platform/database/queries.ts';
import type { Platform } from '../../../platform/platform.ts';
import { withSignedId } from '../../../platform/signed-ids.ts';
import { currentConsents, recordConsent } from '../../people/index.ts';
import { LINK_PURPOSE } from './links.ts';

interface Subscription {
  subscribed: boolean;
}

export function readSubscription(
  platform: Platform,
  { token }: { token: string },
): Promise<Subscription> {
  return withSignedId(platform, LINK_PURPOSE, token, async (ctx, id) => {
    return { subscribed: (await subscribers(ctx, id)).length > 0 };
  });
}

/** Group mail that is still queued is dropped when its turn comes. */
export function unsubscribe(
  platform: Platform,
  { token }: { token: string },
): Promise<Subscription> {
  return withSignedId(platform, LINK_PURPOSE, token, async (ctx, id) => {
    await takeLocks(ctx.db, [`unsubscribe ${id}`]);
    for (const clientId of await subscribers(ctx, id)) {
      await recordConsent(ctx, {
        clientId,
        kind: 'MARKETING',
        given: false,
        method: 'UNSUBSCRIBED',
      });
    }
    await ctx.announce(['clients']);
    return { subscribed: false };
  });
}

/** All who share the address count, or the next newsletter would arrive in another's name. */
async function subscribers(ctx: ClinicContext, mailId: string): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select c.id from mails m
    join clients c on c.id = m.client_id or lower(c.email) = lower(m.recipient)
    where m.id = ${mailId}
  `.execute(ctx.db);
  const consents = await currentConsents(
    ctx,
    rows.map(({ id }) => id),
  );
  return consents
    .filter(({ kind, given }) => kind === 'MARKETING' && given)
    .map(({ clientId }) => clientId);
}
