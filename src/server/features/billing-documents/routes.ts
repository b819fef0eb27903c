import type { Feature } from '../../platform/feature.ts';

export const billingDocuments: Feature = { routes: [] };
