import type { Feature } from '../../platform/feature.ts';

export const library: Feature = { routes: [] };
