import type { NewOutcome } from '../../../shared/contract/outcomes.ts';
import { addDays } from '../../../shared/time.ts';
import type { OutcomeRecord } from '../../features/outcomes/index.ts';
import type { Chance } from '../chance.ts';
import type { Story } from './plan-case.ts';

const VISITS_TO_RECOVER = 5;
/** A case that ended earlier has only its first and last pain, which keeps the demo quick to build. */
const RECENT_DAYS = 45;

/** Pain at every visit; the rest at the first, every third and the last. Most get better. */
export function planOutcomes(chance: Chance, story: Story, today: string): OutcomeRecord[] {
  const { course, condition, side, record } = story;
  const visits = course.visits.filter(({ status }) => status === 'COMPLETED');
  const recovery = record.dischargeReason === 'REFERRED_ON' ? 0.1 : chance.between(70, 100) / 100;
  const steps = record.dischargedOn ? visits.length - 1 : VISITS_TO_RECOVER;
  const firstPain = chance.between(5, 8);
  const firstScores = condition.activities.map(() => chance.between(2, 5));
  const offset = chance.between(-4, 4);

  const isOld = (record.dischargedOn ?? today) < addDays(today, -RECENT_DAYS);

  return visits.flatMap(({ date }, index) => {
    const isLast = index === visits.length - 1;
    if (isOld && index > 0 && !isLast) return [];
    const progress = recovery * Math.min(index / Math.max(steps, 2), 1);
    const between = (from: number, to: number): number => Math.round(from + (to - from) * progress);
    const flare = index > 0 && !isLast && chance.happens(0.2) ? 2 : 0;
    const outcomes: NewOutcome[] = [{ measure: 'PAIN', value: between(firstPain, 1) + flare }];

    if (!isOld && (index % 3 === 0 || isLast)) {
      const { questionnaire, range, strength } = condition;
      const activities = condition.activities.map((name, position) => ({
        name,
        score: between(firstScores[position]!, 9),
      }));
      outcomes.push({ measure: 'PSFS', activities });
      if (questionnaire) {
        const [measure, from, to] = questionnaire;
        outcomes.push({ measure, value: between(from, to) + offset });
      }
      if (range)
        outcomes.push({
          measure: 'RANGE',
          name: range[0],
          side,
          value: between(range[1], range[2]),
        });
      if (strength)
        outcomes.push({ measure: 'STRENGTH', name: strength, side, value: between(3, 5) });
    }
    if (!isOld && isLast && index > 1) outcomes.push({ measure: 'GROC', value: between(0, 6) });

    const { clientId, practitionerId: recordedBy } = course;
    const shared = { clientId, recordedBy, caseId: record.id, measuredOn: date };
    return outcomes.map((outcome) => ({ ...outcome, ...shared }));
  });
}
