import { sql } from 'kysely';
import { groupBy } from '../../../../shared/group-by.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { ownVisit } from '../../clients/index.ts';
import { bookingButtons } from '../buttons.ts';
import { ADDRESSEE, compose } from '../compose.ts';
import type { Outgoing } from '../send-and-record.ts';
import type { Sender } from '../settings/read-settings.ts';
import { freshDays, notMailedFor } from './limits.ts';

const DAYS_BETWEEN = 30;

/** The recall stays open, so the desk can still ring a client who does not answer. */
export async function recallMails(ctx: ClinicContext, sender: Sender): Promise<Outgoing[]> {
  const setting = sender.settings.RECALL;
  const { first, today } = freshDays(ctx, setting);
  const recalls = await ctx.db
    .selectFrom('recalls')
    .innerJoin('clients', 'clients.id', 'recalls.clientId')
    .select(['recalls.id', 'clientId', ...ADDRESSEE])
    .where('completedAt', 'is', null)
    .where('dueOn', '>=', first)
    .where('dueOn', '<=', today)
    .where('archived', '=', false)
    .where(ownVisit(ctx, 'nextVisit'), 'is', null)
    .where(notMailedFor(ctx, 'RECALL', DAYS_BETWEEN))
    .where(sql<boolean>`not exists (select from automatic_mails where recall_id = recalls.id)`)
    .execute();

  return [...groupBy(recalls, ({ clientId }) => clientId)].map(([clientId, theirs]) => ({
    ...compose(sender, setting, { client: theirs[0]!, buttons: bookingButtons(ctx, sender) }),
    kind: 'RECALL',
    clientId,
    occasions: theirs.map(({ id }) => ({ recallId: id })),
  }));
}
