import type { Feature } from '../../platform/feature.ts';

export const offers: Feature = { routes: [] };
