import type { Feature } from '../../platform/feature.ts';

export const fhir: Feature = { routes: [] };
