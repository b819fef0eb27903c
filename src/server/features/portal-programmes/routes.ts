import type { Feature } from '../../platform/feature.ts';

export const portalProgrammes: Feature = { routes: [] };
