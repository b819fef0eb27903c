import { NEAR_DAYS, NEAR_SESSIONS } from '../../../../shared/case-limits.ts';
import type { Case } from '../../../../shared/contract/cases.ts';
import type { Occurrence, Warning } from '../../../../shared/contract/diary.ts';
import type { Format } from '../../../../shared/format.ts';
import { addDays } from '../../../../shared/time.ts';

/** About a visit on this date. */
export function dateWarnings(
  { dischargedOn, expiresOn }: Case,
  date: string,
  format: Format,
): Warning[] {
  if (dischargedOn && date > dischargedOn) {
    const message = `The case was discharged on ${format.date(dischargedOn)}.`;
    return [{ kind: 'CASE_DISCHARGED', message }];
  }
  if (!expiresOn || addDays(date, NEAR_DAYS) < expiresOn) return [];
  const expiry = format.date(expiresOn);
  return date > expiresOn
    ? [{ kind: 'CASE_EXPIRED', message: `This is after the case’s last day, ${expiry}.` }]
    : [{ kind: 'CASE_NEAR_EXPIRY', message: `The case expires soon, on ${expiry}.` }];
}

/** Counts new visits against the case, one after another. One that clashes uses nothing up. */
export function withCapWarnings(
  occurrences: Occurrence[],
  onCase: Case | undefined,
  price: number,
  format: Format,
): Occurrence[] {
  if (!onCase) return occurrences;
  const { sessionCap, sessionsUsed, sessionsBooked, moneyCap, moneyUsed, moneyBooked } = onCase;
  const covered = Math.max(price - (onCase.clientShare ?? 0), 0);
  let earlier = 0;
  return occurrences.map((occurrence) => {
    const added = earlier + 1;
    if (occurrence.clashes.length === 0) earlier++;
    const warnings = [
      ...occurrence.warnings,
      ...sessionWarnings(sessionsUsed + sessionsBooked + added, sessionCap),
      ...moneyWarnings(moneyUsed + moneyBooked + added * covered, moneyCap, covered, format),
    ];
    return { ...occurrence, warnings };
  });
}

function sessionWarnings(session: number, cap: number | null): Warning[] {
  if (cap === null || cap - session >= NEAR_SESSIONS) return [];
  return session > cap
    ? [{ kind: 'CASE_OVER_CAP', message: `This is session ${session}; the case allows ${cap}.` }]
    : [{ kind: 'CASE_NEAR_CAP', message: `This is session ${session} of the case’s ${cap}.` }];
}

function moneyWarnings(total: number, cap: number | null, each: number, format: Format): Warning[] {
  if (cap === null || each === 0 || cap - total >= NEAR_SESSIONS * each) return [];
  const [gap, limit] = [format.money(Math.abs(cap - total)), format.money(cap)];
  return total > cap
    ? [{ kind: 'CASE_OVER_CAP', message: `This takes the case ${gap} past its cap of ${limit}.` }]
    : [{ kind: 'CASE_NEAR_CAP', message: `This leaves ${gap} of the case’s ${limit}.` }];
}
