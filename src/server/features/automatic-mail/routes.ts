import type { Feature } from '../../platform/feature.ts';

export const automaticMail: Feature = { routes: [] };
