import type { Feature } from '../../platform/feature.ts';

export const integrations: Feature = { routes: [] };
