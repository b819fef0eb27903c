import type { Feature } from '../../platform/feature.ts';
import { DELIVERY_JOBS } from './delivery/deliver-due.ts';
import { resumeMail } from './delivery/resume-mail.ts';

export const email: Feature = {
  routes: [],
  jobs: [...Object.values(DELIVERY_JOBS), resumeMail],
};
