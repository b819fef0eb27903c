import { sql } from 'kysely';
import { inClinic, inTransaction, type ClinicContext } from '../../platform/context.ts';
import type { Job } from '../../platform/job.ts';
import { postEvent, type Answer } from './post-event.ts';

/** The waits after each failed try: three days in all. */
const RETRY_MINUTES = [1, 5, 30, 120, 300, 600, 840, 1200, 1440];
/** A try that a crash cut short is made again after this. */
const CLAIM_MINUTES = 2;
const AT_ONCE = 10;
const GONE = 410;
const LOG_DAYS = 30;

/** One batch a turn, so that a slow receiver cannot keep other clinics' events waiting for long. */
export const deliverEvents: Job<{ clinicId: string }> = {
  name: 'deliver-webhook-events',
  async run(platform, { clinicId }) {
    const due = await inClinic(platform, { clinicId }, claimDue);
    if (due.length === 0) return;
    const answers = await Promise.all(
      due.map(async ({ id, url, sealedSecret, event, occurredAt, subjectId }) =>
        postEvent({
          id,
          url,
          secret: await platform.secrets.unseal(sealedSecret),
          payload: { type: event, timestamp: occurredAt, data: { id: subjectId, clinicId } },
          sentAt: new Date(platform.clock().epochMilliseconds),
          allowsPrivate: platform.config.privateWebhooks,
        }),
      ),
    );
    await inClinic(platform, { clinicId }, async (ctx) => {
      for (const [index, delivery] of due.entries()) await record(ctx, delivery, answers[index]!);
      if (due.length === AT_ONCE) await ctx.enqueue(deliverEvents, { clinicId });
      await ctx.announce(['webhooks']);
    });
  },
};

/** Finds the retries that are due, and any event whose notification no server heard. */
export const findDueEvents: Job = {
  name: 'find-due-webhook-events',
  schedule: '* * * * *',
  run: (platform) =>
    inTransaction(platform, async ({ db, now, enqueue }) => {
      const { rows } = await sql<{ clinicId: string }>`
        select clinics_with_deliveries(${now.toString()}) as clinic_id`.execute(db);
      for (const { clinicId } of rows) await enqueue(deliverEvents, { clinicId });
    }),
};

export const sweepDeliveries: Job = {
  name: 'sweep-webhook-deliveries',
  schedule: '37 2 * * *',
  async run({ database, clock }) {
    const before = clock().subtract({ hours: 24 * LOG_DAYS });
    await sql`select forget_deliveries(${before.toString()})`.execute(database.db);
  },
};

interface Claimed {
  id: string;
  webhookId: string;
  event: string;
  subjectId: string;
  occurredAt: string;
  tries: number;
  url: string;
  sealedSecret: string;
}

async function claimDue({ db, now }: ClinicContext): Promise<Claimed[]> {
  const { rows } = await sql<Claimed>`
    with due as materialized (
      select d.id, w.url, w.sealed_secret
      from webhook_deliveries d join webhooks w on w.id = d.webhook_id
      where d.state = 'WAITING' and w.active and coalesce(d.next_try_at <= ${now.toString()}, true)
      order by d.occurred_at limit ${AT_ONCE} for update of d skip locked)
    update webhook_deliveries d set next_try_at = ${now.add({ minutes: CLAIM_MINUTES }).toString()}
    from due where due.id = d.id
    returning d.id, webhook_id, event, subject_id, occurred_at, tries, url, sealed_secret`.execute(
    db,
  );
  return rows;
}

async function record(
  ctx: ClinicContext,
  delivery: Claimed,
  { status = 0, words }: Answer,
): Promise<void> {
  const { db, now } = ctx;
  const hasArrived = status >= 200 && status < 300;
  const minutes = hasArrived || status === GONE ? undefined : RETRY_MINUTES[delivery.tries];
  await db
    .updateTable('webhookDeliveries')
    .set({
      state: hasArrived ? 'DELIVERED' : minutes ? 'WAITING' : 'FAILED',
      tries: delivery.tries + 1,
      nextTryAt: minutes ? now.add({ minutes }).toString() : null,
      lastTriedAt: now.toString(),
      lastAnswer: words.slice(0, 300),
    })
    .where('id', '=', delivery.id)
    .execute();
  if (status !== GONE) return;
  const paused = await db
    .updateTable('webhooks')
    .set((eb) => ({ active: false, version: eb('version', '+', 1) }))
    .where((eb) => eb.and({ id: delivery.webhookId, active: true }))
    .returning('id')
    .executeTakeFirst();
  if (paused) await ctx.audit('webhook.stopped', paused.id);
}
