import type { Feature } from '../../platform/feature.ts';

export const privacy: Feature = { routes: [] };
