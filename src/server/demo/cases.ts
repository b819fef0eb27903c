import { addCaseRecords } from '../features/cases/index.ts';
import { addCaseLinks } from '../features/diary/index.ts';
import { insertOutcomes } from '../features/outcomes/index.ts';
import type { ClinicContext } from '../platform/context.ts';
import { readCourses } from './cases/courses.ts';
import { addDemoLetters } from './cases/letters.ts';
import { planCase } from './cases/plan-case.ts';
import { planOutcomes } from './cases/plan-outcomes.ts';
import { seededChance } from './chance.ts';
import type { DemoClinic } from './demo-clinic.ts';

const OUTCOMES_AT_ONCE = 500;

export async function addDemoCases(ctx: ClinicContext, demo: DemoClinic): Promise<void> {
  const chance = seededChance(23);
  const stories = (await readCourses(ctx)).map((course) => planCase(chance, course, demo.today));
  await addCaseRecords(
    ctx,
    stories.map(({ record }) => record),
  );
  await addCaseLinks(
    ctx,
    stories.flatMap(({ course, record }) =>
      course.visits.map(({ id }) => ({ id, caseId: record.id })),
    ),
  );

  const outcomes = stories.flatMap((story) => planOutcomes(chance, story, demo.today));
  while (outcomes.length > 0) await insertOutcomes(ctx, outcomes.splice(0, OUTCOMES_AT_ONCE));
  await addDemoLetters(ctx, stories);
}
