import { dayAfter } from '../../../../../shared/adherence/days.ts';
import { NEAR_DAYS, NEAR_SESSIONS } from '../../../../../shared/case-limits.ts';
import type { Reason } from '../../../../../shared/contract/attention.ts';
import type { Case } from '../../../../../shared/contract/cases.ts';

type Cover = Pick<Extract<Reason, { kind: 'COVER' }>, 'sessions' | 'money' | 'expiresOn'>;

/** A course that is booked right up to its cap is no trouble until little of it is left. */
function ifShort(used: number, booked: number, cap: number | null, each: number): Cover['money'] {
  const taken = used + booked;
  const isShort = cap !== null && (taken > cap || cap - used <= NEAR_SESSIONS * each);
  return isShort ? { used, taken, cap } : null;
}

/** Which of a case's limits are near or passed. */
export function judgeCover(of: Case, today: string): (Cover & { isOver: boolean }) | undefined {
  const aVisit = (of.moneyUsed + of.moneyBooked) / (of.sessionsUsed + of.sessionsBooked || 1);
  const sessions = ifShort(of.sessionsUsed, of.sessionsBooked, of.sessionCap, 1);
  const money = ifShort(of.moneyUsed, of.moneyBooked, of.moneyCap, aVisit);
  const expiresOn =
    of.expiresOn && of.expiresOn <= dayAfter(today, NEAR_DAYS) ? of.expiresOn : null;
  if (!sessions && !money && !expiresOn) return undefined;

  const isOverCap = [sessions, money].some((limit) => limit && limit.taken > limit.cap);
  return { sessions, money, expiresOn, isOver: isOverCap || (expiresOn ?? today) < today };
}
