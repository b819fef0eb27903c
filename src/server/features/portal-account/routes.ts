import type { Feature } from '../../platform/feature.ts';

export const portalAccount: Feature = { routes: [] };
