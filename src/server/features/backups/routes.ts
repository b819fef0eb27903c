import type { Feature } from '../../platform/feature.ts';
import { nightlyBackup } from './automatic/nightly.ts';

/** Backups are the operator's, so they have commands and no endpoints. */
export const backups: Feature = { routes: [], jobs: [nightlyBackup] };
