export const BOOKING_ACTIONS = {} as const;
