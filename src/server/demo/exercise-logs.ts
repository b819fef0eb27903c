import { PAIN_RULE } from '../../shared/adherence/pain.ts';
import { flagSession, readCourses } from '../features/exercise-logs/index.ts';
import type { Context } from '../platform/context.ts';
import { seededChance } from './chance.ts';
import type { DemoClinic } from './demo-clinic.ts';
import { askAboutChange, askToday } from './exercise-logs/questionnaires.ts';
import { KEEN, LAPSING, logsOf, SETBACKS, STEADY } from './exercise-logs/stories.ts';
import { DEMO_CLIENT_EMAIL } from './portal.ts';
import { doneBy } from './programmes/setting.ts';

const USUAL_STORIES = [KEEN, STEADY, LAPSING, KEEN, STEADY];
const ASKED_ABOUT_CHANGE = 12;

export async function addDemoExerciseLogs(ctx: Context, demo: DemoClinic): Promise<void> {
  const { today, practitioners } = demo;
  const linked = await ctx.db
    .selectFrom('programmes as p')
    .innerJoin('portalAccess as a', 'a.clientId', 'p.clientId')
    .innerJoin('portalLogins as l', 'l.id', 'a.loginId')
    .innerJoin('clients as c', 'c.id', 'a.clientId')
    .select(['p.id', 'a.clientId', 'p.caseId', 'p.authorId', 'a.loginId', 'l.email'])
    .where('p.status', '=', 'ACTIVE')
    .where('p.caseId', 'is not', null)
    .orderBy((eb) => eb('l.email', '<>', DEMO_CLIENT_EMAIL))
    .orderBy('c.sortName')
    .execute();
  const programmes = linked.filter(({ id }, at) => linked.findIndex((p) => p.id === id) === at);
  const ids = programmes.map(({ id }) => id);
  const courses = await readCourses(ctx, 'id', ids);
  // Where they can be, these are clients of the two practitioners whose logins the demo prints.
  const printed = practitioners.slice(0, 2).map(({ id }) => id);
  const isTheirs = ({ authorId }: { authorId: string | null }): number =>
    Number(printed.some((id) => id === authorId));
  const flagged = programmes
    .filter(({ email }) => email !== DEMO_CLIENT_EMAIL)
    .sort((a, b) => isTheirs(b) - isTheirs(a));

  const chance = seededChance(22);
  for (const [index, programme] of programmes.entries()) {
    const { id, loginId, authorId, email } = programme;
    const course = courses.find((each) => each.id === id)!;
    const isShown = email === DEMO_CLIENT_EMAIL;
    const usual = isShown ? KEEN : USUAL_STORIES[index % USUAL_STORIES.length]!;
    const story = SETBACKS[flagged.indexOf(programme)] ?? usual;
    const logs = logsOf(course, story, { today, timeZone: ctx.clinic.timeZone, loginId, chance });
    if (logs.length === 0) continue;
    await ctx.db.insertInto('exerciseLogs').values(logs).execute();
    if (story.setback)
      await flagSession(ctx, { id, painThreshold: PAIN_RULE.usualThreshold }, logs.at(-1)!.id);

    const asker = doneBy(
      ctx,
      practitioners.find((each) => each.id === authorId)!,
      0,
    );
    const asked = { ...programme, since: course.versions[0]!.from };
    if (index < ASKED_ABOUT_CHANGE) await askAboutChange(asker, asked, today);
    if (isShown) await askToday(asker, asked);
  }
}
