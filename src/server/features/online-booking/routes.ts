import type { Feature } from '../../platform/feature.ts';

export const onlineBooking: Feature = { routes: [] };
