import { Temporal } from 'temporal-polyfill';
import type { AnswerValue, FormTemplate, Signature } from '../../shared/contract/forms.ts';
import type { Point } from '../../shared/drawing.ts';
import { fullName } from '../../shared/names.ts';
import {
  createFormTemplate,
  listFormTemplates,
  questionsOf,
  sendForm,
  submitForm,
} from '../features/forms/index.ts';
import { enterClinic, type ClinicContext } from '../platform/context.ts';
import type { DemoClinic } from './demo-clinic.ts';
import { casesInView } from './notes.ts';
import { STORIES } from './notes/stories.ts';

const CLIENTS = 4;
const TROUBLE = ['No trouble', 'A little', 'Some', 'A lot', 'I cannot'];
const ACTIVITIES = ['sleeping', 'washing and dressing', 'your work or housework', 'your hobbies'];

export async function addDemoForms(ctx: ClinicContext, demo: DemoClinic): Promise<void> {
  const starters = await listFormTemplates(ctx, { archived: false, page: 1, pageSize: 2 });
  const [intake, consent] = starters.items as [FormTemplate, FormTemplate];
  const checkIn = await createFormTemplate(ctx, {
    name: 'Daily life check-in',
    introduction: 'Think of the past week.',
    questions: questionsOf(
      ACTIVITIES.map((activity) => ({
        kind: 'ONE_CHOICE',
        label: `How much trouble have you had with ${activity}?`,
        required: true,
        choices: TROUBLE.map((label, score) => ({ label, score })),
      })),
    ),
  });

  const cases = await casesInView(ctx, demo);
  for (const { clientId, complaint, visits } of cases
    .filter(({ visits }) => visits.length >= 3)
    .slice(0, CLIENTS)) {
    const client = demo.clients.find(({ id }) => id === clientId);
    const story = STORIES.find(({ about }) => about.test(complaint));
    if (!client || !story) continue;
    const fill = async (
      form: FormTemplate,
      visit: number,
      values: (AnswerValue | null)[],
    ): Promise<void> => {
      const now = Temporal.Instant.from(visits.at(visit)!.end).subtract({ hours: 2 });
      const desk = await enterClinic({ ...ctx, now }, ctx.clinic.id, demo.staff[0]?.id ?? null);
      const { link } = await sendForm(desk, { id: clientId, templateId: form.id });
      const answers = form.questions
        .filter(({ kind }) => kind !== 'HEADING')
        .flatMap(({ id }, at) => (values[at] == null ? [] : { questionId: id, value: values[at] }));
      await submitForm(desk, {
        token: link.split('#')[1]!,
        answers,
        signature: scrawl(fullName(client)),
      });
    };
    const none = ['None of these'];
    await fill(intake, 0, [
      story.onset,
      '2 to 6 weeks',
      visits[0]!.pain,
      story.goal,
      none,
      none,
      'Paracetamol',
    ]);
    await fill(consent, 0, [true, true, false]);
    for (const [step, visit] of [0, Math.floor(visits.length / 2), -1].entries())
      await fill(
        checkIn,
        visit,
        [3, 2, 3, 4].map((start) => TROUBLE[start - step]!),
      );
  }
  for (const { clientId } of cases.slice(0, 2 * CLIENTS))
    await sendForm(ctx, { id: clientId, templateId: checkIn.id });
}

/** Loops that rise and fall with the letters of the name. */
function scrawl(name: string): Signature {
  const points = Array.from({ length: 120 }, (_, step): Point => {
    const height = 14 + (name.charCodeAt(Math.floor(step / 10) % name.length) % 5) * 14;
    const turn = (step * Math.PI) / 5;
    return [
      Math.round(60 + step * 4 + 16 * Math.sin(turn)),
      Math.round(180 - step / 4 - height * (1 - Math.cos(turn)) * 0.8),
    ];
  });
  return { name, strokes: [points] };
}
