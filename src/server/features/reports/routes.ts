import type { Feature } from '../../platform/feature.ts';

export const reports: Feature = { routes: [] };
