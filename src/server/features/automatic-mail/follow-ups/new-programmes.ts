import { sql } from 'kysely';
import { AUTOMATIC_LIMITS } from '../../../../shared/automatic-mail/kinds.ts';
import { groupBy } from '../../../../shared/group-by.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { hasPortal, portalButton } from '../buttons.ts';
import { ADDRESSEE, compose } from '../compose.ts';
import type { Outgoing } from '../send-and-record.ts';
import type { Sender } from '../settings/read-settings.ts';

export const PROGRAMME_IS_NEW_HOURS = 48;

/** Only to clients who have the portal, since that is where a programme is. */
export async function newProgrammeMails(ctx: ClinicContext, sender: Sender): Promise<Outgoing[]> {
  const setting = sender.settings.PROGRAMME;
  const since = ctx.now.subtract({ hours: PROGRAMME_IS_NEW_HOURS }).toString();
  const until = ctx.now.subtract({ minutes: AUTOMATIC_LIMITS.waitMinutes }).toString();
  const programmes = await ctx.db
    .selectFrom('programmes')
    .innerJoin('programmeVersions as first', 'first.programmeId', 'programmes.id')
    .innerJoin('clients', 'clients.id', 'programmes.clientId')
    .select(['programmes.id', 'clients.id as clientId', 'first.title', ...ADDRESSEE])
    .where('programmes.updatedAt', '>=', since)
    .where('status', '=', 'ACTIVE')
    .where('first.number', '=', 1)
    .where('publishedAt', '>=', sql<string>`greatest(${since}::timestamptz, ${setting.enabledAt})`)
    .where('publishedAt', '<=', until)
    .where(hasPortal)
    .where(
      sql<boolean>`not exists (
        select from automatic_mails where programme_id = programmes.id and kind = 'PROGRAMME')`,
    )
    .orderBy('publishedAt')
    .execute();

  return [...groupBy(programmes, ({ clientId }) => clientId)].map(([clientId, theirs]) => ({
    ...compose(sender, setting, {
      client: theirs[0]!,
      values: { 'programme.title': theirs.map(({ title }) => title).join(', ') },
      buttons: [portalButton(ctx, 'exercises')],
    }),
    kind: 'PROGRAMME',
    clientId,
    occasions: theirs.map(({ id }) => ({ programmeId: id })),
  }));
}
