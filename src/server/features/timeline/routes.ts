import type { Feature } from '../../platform/feature.ts';

export const timeline: Feature = { routes: [] };
