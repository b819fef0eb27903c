import type { Feature } from '../../platform/feature.ts';

export const exerciseLogs: Feature = { routes: [] };
