import type { Feature } from '../../platform/feature.ts';

export const recalls: Feature = { routes: [] };
