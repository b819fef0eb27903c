import type { Temporal } from 'temporal-polyfill';
import { inClinic, type ClinicContext } from '../../../platform/context.ts';
import type { Job } from '../../../platform/job.ts';
import { DeliveryError } from '../../../platform/mail/delivery-error.ts';
import type { Platform } from '../../../platform/platform.ts';
import { withdraw } from '../sending/withdraw-mail.ts';
import { claimNext, type Claimed, type Lane } from './claim-next.ts';
import { handOver } from './hand-over.ts';
import { recordSent, recordSetback } from './record-try.ts';
import { whyNotNow } from './why-not-now.ts';

interface InClinic {
  clinicId: string;
}

const MAILS_PER_BATCH = 20;

export const DELIVERY_JOBS: Record<Lane, Job<InClinic>> = {
  single: {
    name: 'deliver-client-mail',
    timeoutSeconds: 600,
    run: (platform, clinic) => deliverBatch(platform, clinic, 'single'),
  },
  group: {
    name: 'deliver-group-mail',
    timeoutSeconds: 600,
    run: (platform, clinic) => deliverBatch(platform, clinic, 'group'),
  },
};

export function wakeDelivery(ctx: ClinicContext, lane: Lane, at?: Temporal.Instant): Promise<void> {
  return ctx.enqueue(DELIVERY_JOBS[lane], { clinicId: ctx.clinic.id }, at);
}

/** Sends some of what is due, then queues again behind other clinics. */
async function deliverBatch(platform: Platform, clinic: InClinic, lane: Lane): Promise<void> {
  let done = 0;
  for (; done < MAILS_PER_BATCH; done += 1) {
    const next = await inClinic(platform, clinic, async (ctx) => {
      const mail = await claimNext(ctx, lane);
      const objection = mail && (await whyNotNow(ctx, mail));
      if (objection) await withdraw(ctx, (eb) => eb('id', '=', mail.id), objection);
      return mail && { mail, objection };
    });
    if (!next) break;
    if (!next.objection) await deliver(platform, next.mail, lane);
  }
  if (done === 0) return;
  await inClinic(platform, clinic, async (ctx) => {
    await ctx.announce(['email']);
    if (done === MAILS_PER_BATCH) await wakeDelivery(ctx, lane);
  });
}

async function deliver(platform: Platform, mail: Claimed, lane: Lane): Promise<void> {
  const outcome = await handOver(platform, mail).catch((err: unknown) => {
    if (err instanceof DeliveryError) return err;
    platform.log.error({ err }, 'A mail could not be prepared');
    return new DeliveryError(
      'deferred',
      'The mail could not be prepared. The server’s log says why.',
    );
  });
  await inClinic(platform, { clinicId: mail.clinicId }, async (ctx) => {
    if (!(outcome instanceof DeliveryError)) return recordSent(ctx, mail, outcome);
    const nextTry = await recordSetback(ctx, mail, outcome);
    if (nextTry) await wakeDelivery(ctx, lane, nextTry);
  });
}
