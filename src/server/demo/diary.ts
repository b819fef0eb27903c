import { addDays, wallClockInstant } from '../../shared/time.ts';
import { addRecords } from '../features/diary/index.ts';
import { enterClinic, type ClinicContext } from '../platform/context.ts';
import type { DemoClinic } from './demo-clinic.ts';
import { readWeek } from './diary/openings.ts';
import { planVisits } from './diary/plan-visits.ts';
import { addDemoServices } from './diary/services.ts';
import { addDemoWaitList } from './diary/wait-list.ts';

const WEEKS_BACK = 26;
const WEEKS_AHEAD = 5;

export async function addDemoDiary(owner: ClinicContext, demo: DemoClinic): Promise<void> {
  const ctx = await enterClinic(owner, owner.clinic.id, demo.staff[0]!.id);
  const services = await addDemoServices(ctx, demo.practitioners);
  const firstDay = (week: number): string => addDays(demo.today, 7 * (week - WEEKS_BACK));

  const weeks = [];
  for (let week = 0; week < WEEKS_BACK + WEEKS_AHEAD; week++)
    weeks.push(await readWeek(ctx, firstDay(week)));
  const visits = planVisits(demo, services, weeks, WEEKS_BACK, ctx.now.epochMilliseconds);

  for (const [week, records] of visits.entries()) {
    // So that the histories are spread over the months too.
    const now =
      week < WEEKS_BACK
        ? wallClockInstant(firstDay(week + 1), '00:00', ctx.clinic.timeZone)
        : ctx.now;
    await addRecords({ ...ctx, now }, records);
  }
  await addDemoWaitList(ctx, demo, services);
}
