import type { Feature } from '../../platform/feature.ts';

export const dashboard: Feature = { routes: [] };
