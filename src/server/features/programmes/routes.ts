import type { Feature } from '../../platform/feature.ts';

export const programmes: Feature = { routes: [] };
