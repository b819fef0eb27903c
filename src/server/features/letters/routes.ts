import type { Feature } from '../../platform/feature.ts';

export const letters: Feature = { routes: [] };
