import { sql } from 'kysely';
import { groupBy } from '../../../../shared/group-by.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { lockDiary, type HistoryEvent } from '../../diary/index.ts';
import { whoIsReached } from '../../email/index.ts';
import { sendAndRecord } from '../send-and-record.ts';
import type { Sender } from '../settings/read-settings.ts';
import { newsMail, settleNotices } from './news-mail.ts';
import { newsOf } from './news.ts';
import { readVisits } from './read-visits.ts';

const CLIENTS_AT_A_TIME = 200;

/** One mail for each client whose bookings have stopped changing. So a series sends one. */
export async function sendNews(ctx: ClinicContext, sender: Sender): Promise<void> {
  await lockDiary(ctx);
  const histories = await readDueHistories(ctx);
  if (histories.size === 0) return;
  const ids = [...histories.keys()];
  const news = (await readVisits(ctx, ids)).flatMap((visit) => {
    const { earlier, recent } = histories.get(visit.id)!;
    const found = newsOf(visit.status, earlier, recent);
    return found ? [{ ...visit, ...found }] : [];
  });
  const retimed = news.filter(({ kind, formerStart }) => kind === 'CONFIRMATION' || formerStart);
  await settleNotices(
    ctx,
    ids,
    retimed.map(({ id }) => id),
  );

  const toTell = news.filter(
    ({ kind, start }) =>
      sender.settings[kind].enabled && Date.parse(start) > ctx.now.epochMilliseconds,
  );
  const byClient = [...groupBy(toTell, ({ clientId }) => clientId)];
  const reaches = await whoIsReached(
    ctx,
    byClient.map(([clientId]) => ({ clientId, kind: 'CONFIRMATION' })),
  );
  const mails = byClient.flatMap(([, visits], index) =>
    reaches[index]!.reached.map(({ address }) => newsMail(ctx, sender, visits, address)),
  );
  await sendAndRecord(ctx, mails);
}

type History = Record<'earlier' | 'recent', HistoryEvent[]>;

async function readDueHistories({ db, now }: ClinicContext): Promise<Map<string, History>> {
  const { rows } = await sql<History & { id: string }>`
    with waiting as (
      select a.id, a.client_id, n.changed_at, n.due_at
      from appointment_notices n join appointments a on a.id = n.appointment_id
      where n.due_at is not null
    ), settled as (
      select client_id from waiting group by client_id having max(due_at) <= ${now.toString()}
      order by max(due_at) limit ${CLIENTS_AT_A_TIME}
    )
    select w.id,
      coalesce(jsonb_agg(e.event order by e.id) filter (where e.at < w.changed_at), '[]') as earlier,
      coalesce(jsonb_agg(e.event order by e.id) filter (where e.at >= w.changed_at), '[]') as recent
    from waiting w join settled using (client_id)
    left join appointment_events e on e.appointment_id = w.id
    group by w.id
  `.execute(db);
  return new Map(rows.map((row) => [row.id, row]));
}
