import type { SEXES } from '../../../shared/contract/clients.ts';

export const SEX_NAMES: Record<(typeof SEXES)[number], string> = {
  FEMALE: 'Female',
  MALE: 'Male',
  OTHER: 'Other',
};

export const BACK_TO_CLIENTS = { to: '/clients', label: 'Clients' };
