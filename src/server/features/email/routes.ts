import type { Feature } from '../../platform/feature.ts';

export const email: Feature = { routes: [] };
