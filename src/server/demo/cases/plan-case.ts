import { randomUUID } from 'node:crypto';
import { isLive } from '../../../shared/appointment-status.ts';
import { SIDE_NAMES, SIDES, type Side } from '../../../shared/outcome-measures.ts';
import { addDays } from '../../../shared/time.ts';
import type { CaseRecord } from '../../features/cases/index.ts';
import type { Chance } from '../chance.ts';
import { CONDITIONS, PELVIC, type Condition } from './conditions.ts';
import type { Course } from './courses.ts';

export interface Story {
  course: Course;
  condition: Condition;
  side: Side;
  record: CaseRecord;
}

const QUIET_DAYS = 12;

export function planCase(chance: Chance, course: Course, today: string): Story {
  const { clientId, practitionerId, doctorId, dateOfBirth, visits } = course;
  const age = parseInt(today) - parseInt(dateOfBirth ?? '1980');
  const condition = course.isPelvic
    ? PELVIC
    : chance.pick(CONDITIONS.filter(({ fromAge = 0 }) => age >= fromAge));
  const side = chance.pick(SIDES);
  const openedOn = visits[0]!.date < today ? visits[0]!.date : today;
  const record = {
    ...{ id: randomUUID(), clientId, practitionerId, openedOn },
    complaint: condition.sided ? `${SIDE_NAMES[side]} ${condition.complaint}` : condition.complaint,
    referrerId: chance.happens(0.55) ? doctorId : null,
    ...funding(chance, course),
    ...discharge(chance, course, today),
  };
  return { course, condition, side, record };
}

/** An insurer approves about as much as the course takes, so open cases are often near their cap. */
function funding(chance: Chance, { insurerId, visits }: Course): Partial<CaseRecord> {
  if (!insurerId || !chance.happens(0.85)) return {};
  const clientShare = chance.pick([0, 1000, 1500, 1500]);
  const kept = visits.filter(({ status }) => isLive(status));
  const covered = kept.reduce((sum, { price }) => sum + price - clientShare, 0);
  const cap = chance.happens(0.75)
    ? { sessionCap: Math.max(6, kept.length + chance.between(0, 2)) }
    : { moneyCap: Math.max(25_000, Math.ceil(covered / 5000) * 5000) };
  return {
    ...cap,
    payerId: insurerId,
    clientShare,
    authorisationNumber: `PA-${chance.between(100_000, 999_999)}`,
    expiresOn: addDays(visits.at(-1)!.date, chance.between(7, 90)),
  };
}

function discharge(chance: Chance, { visits }: Course, today: string): Partial<CaseRecord> {
  const last = visits.at(-1)!;
  if (addDays(last.date, QUIET_DAYS) > today || chance.happens(0.04)) return {};
  if (last.status !== 'COMPLETED')
    return { dischargedOn: addDays(last.date, QUIET_DAYS), dischargeReason: 'STOPPED_ATTENDING' };
  const usual = chance.happens(0.7) ? 'GOALS_MET' : 'SELF_MANAGING';
  return { dischargedOn: last.date, dischargeReason: chance.happens(0.06) ? 'REFERRED_ON' : usual };
}
