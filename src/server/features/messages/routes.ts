import type { Feature } from '../../platform/feature.ts';

export const messages: Feature = { routes: [] };
