import type { Feature } from '../../platform/feature.ts';

export const billing: Feature = { routes: [] };
