import { audit } from './features/audit/index.ts';
import { auth } from './features/auth/index.ts';
import { clients } from './features/clients/index.ts';
import { clinic } from './features/clinic/index.ts';
import { diary } from './features/diary/index.ts';
import { invitations } from './features/invitations/index.ts';
import { schedule } from './features/schedule/index.ts';
import { services } from './features/services/index.ts';
import { team } from './features/team/index.ts';
import { transfer } from './features/transfer/index.ts';
import type { Feature } from './platform/feature.ts';
import type { Job } from './platform/job.ts';
import { deliverMail } from './platform/mail/send-mail.ts';
import { sweepPlatform } from './platform/sweep.ts';

const FEATURES: Feature[] = [
  auth,
  clinic,
  team,
  invitations,
  audit,
  schedule,
  clients,
  transfer,
  services,
  diary,
];

export const routes = FEATURES.flatMap((feature) => feature.routes);

export const jobs: Job[] = [
  deliverMail,
  sweepPlatform,
  ...FEATURES.flatMap((feature) => feature.jobs ?? []),
];
