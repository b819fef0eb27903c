import type { Wishes } from '../../../shared/contract/wait-list.ts';
import { addDays } from '../../../shared/time.ts';
import { addToWaitList } from '../../features/diary/index.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { DemoClinic } from '../demo-clinic.ts';
import type { DemoServices } from './services.ts';

export async function addDemoWaitList(
  ctx: ClinicContext,
  { today, clients, practitioners }: DemoClinic,
  { assessment, followUp, massage, pilates }: DemoServices,
): Promise<void> {
  const wishes: Wishes[] = [
    {
      serviceId: assessment.id,
      urgency: 'URGENT',
      note: 'Acute back pain, off work. Can come within the hour.',
    },
    {
      serviceId: followUp.id,
      urgency: 'URGENT',
      practitionerIds: [practitioners[1]!.id],
      note: 'Ankle has swollen again.',
    },
    {
      serviceId: followUp.id,
      urgency: 'SOON',
      until: addDays(today, 14),
      note: 'Would like a visit before going away.',
    },
    {
      serviceId: followUp.id,
      urgency: 'SOON',
      earliestTime: '16:00',
      note: 'Teacher: after school only.',
    },
    { serviceId: assessment.id, weekdays: [1, 3, 5], earliestTime: '09:30', latestTime: '14:30' },
    { serviceId: massage.id, weekdays: [4, 5, 6] },
    { serviceId: followUp.id, practitionerIds: [practitioners[0]!.id], latestTime: '12:00' },
    { serviceId: pilates.id, note: 'Any class with a place.' },
  ];
  for (const [index, wish] of wishes.entries()) {
    const asked = { ...ctx, now: ctx.now.subtract({ hours: 31 * (index + 1) }) };
    await addToWaitList(asked, { ...wish, clientId: clients[100 + index * 7]!.id });
  }
}
