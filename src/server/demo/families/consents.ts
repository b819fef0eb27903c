import type { ConsentKind } from '../../../shared/contract/people.ts';
import { dateInZone } from '../../../shared/time.ts';
import { insertConsents, recordConsent } from '../../features/people/index.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { seededChance } from '../chance.ts';
import type { DemoClinic } from '../demo-clinic.ts';

/** Each client was asked on joining, and a few have since had enough of the newsletter. */
export async function addDemoConsents(ctx: ClinicContext, { clients }: DemoClinic): Promise<void> {
  const chance = seededChance(43);
  const onJoining = clients.flatMap(({ id, createdAt }, index) => {
    const answers: [ConsentKind, boolean][] = [
      ['TREATMENT', true],
      ['REMINDERS', chance.happens(0.95)],
      ['MARKETING', index < 12 || chance.happens(0.5)],
    ];
    const when = { decidedOn: dateInZone(createdAt, ctx.clinic.timeZone), recordedAt: createdAt };
    return answers.map(([kind, given]) => ({
      clientId: id,
      kind,
      given,
      method: 'WRITTEN' as const,
      recordedBy: ctx.actorId,
      ...when,
    }));
  });
  await insertConsents(ctx, onJoining);

  for (const [index, { id }] of clients.slice(0, 12).entries()) {
    const then = { ...ctx, now: ctx.now.subtract({ hours: 24 * (5 + 9 * index) }) };
    await recordConsent(then, {
      clientId: id,
      kind: 'MARKETING',
      given: false,
      method: 'PHONE',
      note: 'No more newsletters, please.',
    });
  }
}
