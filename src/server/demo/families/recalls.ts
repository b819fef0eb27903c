import { addDays } from '../../../shared/time.ts';
import { addRecall, updateRecall } from '../../features/recalls/index.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { DemoClinic } from '../demo-clinic.ts';

const REASONS = [
  'Six-month review',
  'Ask how the return to running has gone',
  'Offer a place in the next balance class',
  'Book once the scan result is back',
  'Check that the home exercises still suit',
];
const DUE_IN_DAYS = [-40, -26, -19, -12, -6, -3, -1, 0, 0, 4, 11, 23, 47, 80, 125, 170];
const OUTCOMES = [
  'Doing well, and needs nothing for now.',
  'Will ring us after the holidays.',
  'Left a message twice.',
];

export async function addDemoRecalls(
  ctx: ClinicContext,
  { clients, practitioners, today }: DemoClinic,
): Promise<void> {
  const daysAgo = (days: number): ClinicContext => ({
    ...ctx,
    now: ctx.now.subtract({ hours: 24 * days }),
  });
  const adults = clients.filter(({ occupation }) => occupation !== 'Student');
  for (const [index, days] of DUE_IN_DAYS.entries()) {
    const { id } = await addRecall(daysAgo(60 + index), {
      clientId: adults[index * 17]!.id,
      dueOn: addDays(today, days),
      reason: REASONS[index % REASONS.length]!,
      practitionerId: practitioners[index % practitioners.length]?.id,
    });
    const outcome = OUTCOMES[index];
    if (outcome) await updateRecall(daysAgo(-days - 1), { id, completed: true, outcome });
  }
}
