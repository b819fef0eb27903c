/** A cap is near from this many visits before it. */
export const NEAR_SESSIONS = 2;
/** An expiry is near from this many days before it. */
export const NEAR_DAYS = 14;
