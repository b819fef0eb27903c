import { audit } from './features/audit/index.ts';
import { auth } from './features/auth/index.ts';
import { automaticMail } from './features/automatic-mail/index.ts';
import { backups } from './features/backups/index.ts';
import { billingDocuments } from './features/billing-documents/index.ts';
import { billing } from './features/billing/index.ts';
import { calls } from './features/calls/index.ts';
import { cases } from './features/cases/index.ts';
import { clients } from './features/clients/index.ts';
import { clinic } from './features/clinic/index.ts';
import { dashboard } from './features/dashboard/index.ts';
import { diary } from './features/diary/index.ts';
import { email } from './features/email/index.ts';
import { exerciseLogs } from './features/exercise-logs/index.ts';
import { fhir } from './features/fhir/index.ts';
import { files } from './features/files/index.ts';
import { forms } from './features/forms/index.ts';
import { invitations } from './features/invitations/index.ts';
import { letters } from './features/letters/index.ts';
import { library } from './features/library/index.ts';
import { messages } from './features/messages/index.ts';
import { notes } from './features/notes/index.ts';
import { offers } from './features/offers/index.ts';
import { onlineBooking } from './features/online-booking/index.ts';
import { outcomes } from './features/outcomes/index.ts';
import { people } from './features/people/index.ts';
import { portalAccount } from './features/portal-account/index.ts';
import { portalAppointments } from './features/portal-appointments/index.ts';
import { portalProgrammes } from './features/portal-programmes/index.ts';
import { portal } from './features/portal/index.ts';
import { privacy } from './features/privacy/index.ts';
import { programmes } from './features/programmes/index.ts';
import { recalls } from './features/recalls/index.ts';
import { reports } from './features/reports/index.ts';
import { schedule } from './features/schedule/index.ts';
import { services } from './features/services/index.ts';
import { team } from './features/team/index.ts';
import { timeline } from './features/timeline/index.ts';
import { transfer } from './features/transfer/index.ts';
import { webhooks } from './features/webhooks/index.ts';
import { sweepArrivals } from './platform/arriving-files.ts';
import type { ClinicContext } from './platform/context.ts';
import { removeFiles } from './platform/discard-files.ts';
import type { Feature } from './platform/feature.ts';
import type { Hooks } from './platform/hooks.ts';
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
  people,
  recalls,
  timeline,
  cases,
  outcomes,
  letters,
  notes,
  forms,
  files,
  billing,
  billingDocuments,
  library,
  programmes,
  privacy,
  portal,
  exerciseLogs,
  portalAppointments,
  onlineBooking,
  portalAccount,
  portalProgrammes,
  email,
  messages,
  automaticMail,
  offers,
  calls,
  dashboard,
  reports,
  backups,
  fhir,
  webhooks,
];

export const routes = FEATURES.flatMap((feature) => feature.routes);

export const mounts = FEATURES.flatMap((feature) => feature.mount ?? []);

export const jobs: Job[] = [
  deliverMail,
  removeFiles,
  sweepArrivals,
  sweepPlatform,
  ...FEATURES.flatMap((feature) => feature.jobs ?? []),
];

export const hooks: Hooks<ClinicContext> = {
  appointmentsChanged: FEATURES.flatMap((feature) => feature.hooks?.appointmentsChanged ?? []),
};
