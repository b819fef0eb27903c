/** A dashboard also changes because time passes, and no live event tells of that. */
export const KEPT_CURRENT = { pollEvery: 5 * 60_000 };
