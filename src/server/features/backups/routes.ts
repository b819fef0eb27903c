import type { Feature } from '../../platform/feature.ts';

export const backups: Feature = { routes: [] };
