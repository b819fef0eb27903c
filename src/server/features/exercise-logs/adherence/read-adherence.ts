import { adherenceByDay } from '../../../../shared/adherence/adherence.ts';
import type { Adherence } from '../../../../shared/contract/adherence.ts';
import { dateInZone } from '../../../../shared/time.ts';
import type { Context } from '../../../platform/context.ts';
import { auditOpening } from '../../clients/index.ts';
import { findPrescribed } from './find-prescribed.ts';
import { readCourses } from './read-courses.ts';

export async function readAdherence(ctx: Context, { id }: { id: string }): Promise<Adherence> {
  const { clientId } = await findPrescribed(ctx, id);
  await auditOpening(ctx, 'programme.opened', clientId);
  const today = dateInZone(ctx.now, ctx.clinic.timeZone);
  const [course] = await readCourses(ctx, 'id', [id]);
  return { today, days: course ? adherenceByDay(course, course.doneOn, today) : [] };
}
