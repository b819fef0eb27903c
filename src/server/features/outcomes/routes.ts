import type { Feature } from '../../platform/feature.ts';

export const outcomes: Feature = { routes: [] };
