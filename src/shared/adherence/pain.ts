/** The usual threshold is also the default of `programmes.pain_threshold`. */
export const PAIN_RULE = { usualThreshold: 7, rise: 2 } as const;

export interface FlagReasons {
  /** The threshold that the pain reached. */
  threshold: number | null;
  /** The rating before, if the pain rose enough from it. */
  roseFrom: number | null;
}

export function reasonsToFlag(
  pain: number,
  before: number | null | undefined,
  threshold: number,
): FlagReasons | null {
  const isHigh = pain >= threshold;
  const hasRisen = typeof before === 'number' && pain - before >= PAIN_RULE.rise;
  if (!isHigh && !hasRisen) return null;
  return { threshold: isHigh ? threshold : null, roseFrom: hasRisen ? before : null };
}
