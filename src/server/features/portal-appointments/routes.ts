import type { Feature } from '../../platform/feature.ts';

export const portalAppointments: Feature = { routes: [] };
