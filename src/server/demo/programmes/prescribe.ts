import { sql } from 'kysely';
import { Temporal } from 'temporal-polyfill';
import type { Prescription } from '../../../shared/contract/programmes.ts';
import { addDays } from '../../../shared/time.ts';
import {
  activateProgramme,
  createProgramme,
  saveDraft,
  setProgrammeStatus,
  updateProgramme,
} from '../../features/programmes/index.ts';
import type { Context } from '../../platform/context.ts';
import type { DemoClinic } from '../demo-clinic.ts';
import { doneBy, type Templates } from './setting.ts';

const OPEN_CASES = 22;
const DISCHARGED_CASES = 5;
const PROGRESS_AFTER_DAYS = 14;

const PLANS: [complaint: string, template: string, cue: string][] = [
  ['low back', 'low-back-early', 'Do this one before you get up, while your back is warm.'],
  ['neck', 'neck-pain', 'Set a timer, and do it at your desk too.'],
  ['rotator cuff', 'shoulder-cuff', 'Keep your shoulder away from your ear, as we practised.'],
  ['frozen shoulder', 'shoulder-stiff', 'It goes best after a warm shower.'],
  ['tennis elbow', 'tennis-elbow', 'An ache up to 3 out of 10 is fine.'],
  ['osteoarthritis', 'knee-arthritis', 'Slowly: count to three on the way down.'],
  ['ligament', 'knee-surgery', 'Put ice on for ten minutes afterwards if it swells.'],
  ['hip', 'hip-strength', 'Keep a hand on your pelvis, so that you feel if it rolls.'],
  ['ankle', 'ankle-sprain', 'Barefoot, with the worktop in reach.'],
];

/** Gives programmes to those who are due in soonest, and to a few who were discharged. */
export async function prescribeForCases(
  ctx: Context,
  { today, practitioners }: DemoClinic,
  templates: Templates,
): Promise<string[]> {
  const nextVisit = sql`(
    select min(s.start) from appointments a join sessions s on s.id = a.session_id
    where a.case_id = cases.id and s.start > ${addDays(today, -1)})`;
  const begun = ctx.db.selectFrom('cases').selectAll().where('openedOn', '<', today);
  const cases = [
    ...(await begun
      .where('dischargedOn', 'is', null)
      .orderBy(nextVisit)
      .limit(OPEN_CASES)
      .execute()),
    ...(await begun
      .where('dischargedOn', '<', today)
      .orderBy('dischargedOn', 'desc')
      .limit(DISCHARGED_CASES)
      .execute()),
  ];

  for (const [index, { id: caseId, clientId, complaint, ...episode }] of cases.entries()) {
    const [, key = '', cue] =
      PLANS.find(([words]) => complaint.toLowerCase().includes(words)) ?? [];
    const template = templates.get(key);
    const practitioner = practitioners.find(({ id }) => id === episode.practitionerId);
    if (!template || !practitioner) continue;

    const daysSince = (date: string): number => Temporal.PlainDate.from(today).since(date).days;
    const on = (date: string): Context => doneBy(ctx, practitioner, 24 * daysSince(date));
    const { title, description, categoryId } = template;
    const exercises = template.exercises.map((each, at) => ({
      ...onTheSoreSide(each, complaint),
      cue: at === 0 ? cue : each.cue,
    }));
    const { id } = await createProgramme(on(episode.openedOn), {
      ...{ clientId, caseId, title, description, categoryId, exercises },
      startsOn: episode.openedOn,
    });
    await activateProgramme(on(episode.openedOn), { id });

    const review = addDays(episode.openedOn, PROGRESS_AFTER_DAYS);
    if (episode.dischargedOn) {
      await setProgrammeStatus(on(episode.dischargedOn), { id, status: 'COMPLETED' });
    } else if (review < today && index % 4 !== 3) {
      await updateProgramme(on(review), {
        id,
        exercises: progressed(exercises),
        endsOn: addDays(today, 28),
      });
    } else if (index % 8 === 3) {
      await saveDraft(on(today), { id, exercises: progressed(exercises) });
    }
  }
  return cases.map(({ clientId }) => clientId);
}

function onTheSoreSide(prescription: Prescription, complaint: string): Prescription {
  const side = (['LEFT', 'RIGHT'] as const).find((each) =>
    complaint.toUpperCase().startsWith(each),
  );
  return side && prescription.side === 'EACH' ? { ...prescription, side } : prescription;
}

/** The second exercise has done its work, and the last two get another set. */
function progressed(exercises: Prescription[]): Prescription[] {
  return exercises
    .map((each, at) =>
      at >= exercises.length - 2 ? { ...each, sets: (each.sets ?? 1) + 1 } : each,
    )
    .filter((_, at) => at !== 1);
}
