import type { Feature } from '../../platform/feature.ts';

export const calls: Feature = { routes: [] };
