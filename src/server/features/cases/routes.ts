import type { Feature } from '../../platform/feature.ts';

export const cases: Feature = { routes: [] };
