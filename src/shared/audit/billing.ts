export const BILLING_ACTIONS = {} as const;
