import type { Feature } from '../../platform/feature.ts';

export const notes: Feature = { routes: [] };
