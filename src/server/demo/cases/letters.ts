import { wallClockInstant } from '../../../shared/time.ts';
import {
  BUILT_IN_TEMPLATES,
  createLetterTemplate,
  finaliseLetter,
  startLetter,
} from '../../features/letters/index.ts';
import { enterClinic, type ClinicContext } from '../../platform/context.ts';
import type { Story } from './plan-case.ts';

const EACH_KIND = 10;

const ATTENDANCE = {
  name: 'Proof of attendance',
  subject: 'Attendance of {{client.name}}',
  body: [
    'To whom it may concern,',
    'I confirm that {{client.name}} attended {{clinic.name}} on these dates: {{visits.dates}}.',
    'Yours faithfully,',
    '{{practitioner.signature}}',
  ].join('\n\n'),
};

const attended = ({ course }: Story): Story['course']['visits'] =>
  course.visits.filter(({ status }) => status === 'COMPLETED');

/** For the latest cases that call for one. A request to an insurer is left as a draft. */
export async function addDemoLetters(owner: ClinicContext, stories: Story[]): Promise<void> {
  await createLetterTemplate(owner, ATTENDANCE);
  const latest = (isDue: (record: Story['record']) => unknown): Story[] =>
    stories.filter((story) => attended(story).length > 2 && isDue(story.record)).slice(-EACH_KIND);

  async function write(story: Story, name: string, words: string): Promise<void> {
    const { id: caseId, clientId, referrerId, payerId } = story.record;
    const isRequest = name.startsWith('Request');
    const ctx = {
      ...(await enterClinic(owner, owner.clinic.id, story.course.practitionerId)),
      now: wallClockInstant(attended(story).at(-1)!.date, '00:00', owner.clinic.timeZone).add({
        hours: 19,
      }),
    };
    if (ctx.now.epochMilliseconds > owner.now.epochMilliseconds) ctx.now = owner.now;
    const { subject, body } = BUILT_IN_TEMPLATES.find((template) => template.name === name)!;
    const { id } = await startLetter(ctx, {
      ...{ id: clientId, caseId, subject, body: body.replace(/\[.+\]/, words) },
      recipientId: isRequest ? payerId : referrerId,
    });
    if (!isRequest) await finaliseLetter(ctx, { id });
  }

  for (const story of latest((it) => it.referrerId && it.dischargeReason === 'GOALS_MET')) {
    const advice =
      'They have a home programme to keep up twice a week. Nothing is needed from you.';
    await write(story, 'Discharge summary', advice);
  }
  for (const story of latest((it) => it.referrerId && !it.dischargedOn)) {
    const plan = 'Treatment has been advice and graded exercise. We will now build up the load.';
    await write(story, 'Progress report', plan);
  }
  for (const story of latest((it) => it.sessionCap && !it.dischargedOn)) {
    const request = 'I ask for four more sessions, to regain strength and return to full activity.';
    await write(story, 'Request for more sessions', request);
  }
}
