import { ATTENTION_RULES } from '../../../../../shared/contract/attention.ts';
import { SCALES, type Score } from '../../../../../shared/outcome-measures.ts';

/** One measure on one case, from its first reading to its latest. */
export interface Trend {
  measure: Score;
  first: number;
  latest: number;
  days: number;
}

export interface Verdict extends Trend {
  isWorse: boolean;
  /** As a share of the change that matters, so that measures can be compared. */
  gain: number;
}

/** The measure that speaks most against a case's progress, if its outcomes call for a look. */
export function judgeOutcomes(trends: Trend[]): Verdict | undefined {
  const judged = trends
    .flatMap((trend) => {
      const { matters, lowerIsBetter, least, most } = SCALES[trend.measure];
      if (matters === null) return [];
      const { first, latest } = trend;
      // Rounded as the charts round it: a mean of activities is not exact.
      const change = Math.round((lowerIsBetter ? first - latest : latest - first) * 100) / 100;
      const hasRoom = (lowerIsBetter ? first - least : most - first) >= matters;
      return [{ ...trend, gain: change / matters, isWorse: change <= -matters, hasRoom }];
    })
    .sort((a, b) => a.gain - b.gain);

  const worse = judged.find(({ isWorse }) => isWorse);
  if (worse || judged.some(({ gain }) => gain >= 1)) return worse;
  return judged.find(({ days, hasRoom }) => hasRoom && days >= ATTENTION_RULES.outcomeAfter);
}
