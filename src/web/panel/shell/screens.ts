import { AUTOMATIC_MAIL_SCREENS } from '../automatic-mail/screens.ts';
import { BILLING_SCREENS } from '../billing/screens.ts';
import { CALLS_SCREENS } from '../calls/screens.ts';
import { CASES_SCREENS } from '../cases/screens.ts';
import { CLIENTS_SCREENS } from '../clients/screens.ts';
import { EMAIL_SCREENS } from '../email/screens.ts';
import { INTEGRATIONS_SCREENS } from '../integrations/screens.ts';
import { LIBRARY_SCREENS } from '../library/screens.ts';
import { MESSAGES_SCREENS } from '../messages/screens.ts';
import { NOTES_SCREENS } from '../notes/screens.ts';
import { PROGRAMMES_SCREENS } from '../programmes/screens.ts';
import { REPORTS_SCREENS } from '../reports/screens.ts';
import { TRANSFER_SCREENS } from '../transfer/screens.ts';
import type { Screens } from '../ui/screens.ts';

export const PUBLIC_SCREENS: Screens = {
  login: () => import('../auth/Login.tsx'),
  'forgot-password': () => import('../auth/ForgotPassword.tsx'),
  'reset-password': () => import('../auth/ResetPassword.tsx'),
  signup: () => import('../auth/SignUp.tsx'),
  'signup/verification': () => import('../auth/Verification.tsx'),
  'portal/invitation': () => import('../team/AcceptInvitation.tsx'),
};

/** Who may open which is in access.ts. */
export const PANEL_SCREENS: Screens = {
  '': () => import('../dashboard/Dashboard.tsx'),

  // Account
  account: () => import('../account/Account.tsx'),

  // Clinic and team
  'account/clinic-details': () => import('../clinic/ClinicDetails.tsx'),
  'account/clinic-details/audit-log': () => import('../audit/AuditLog.tsx'),
  'team-management/practitioners': () => import('../team/Practitioners.tsx'),
  'team-management/practitioners/:practitionerId': () => import('../team/MemberPage.tsx'),
  'team-management/staff': () => import('../team/Staff.tsx'),
  'team-management/staff/:staffId': () => import('../team/MemberPage.tsx'),
  'team-management/manager': () => import('../team/Managers.tsx'),
  'team-management/manager/:managerId': () => import('../team/MemberPage.tsx'),

  // Calendar
  calendar: () => import('../calendar/Calendar.tsx'),

  // Appointments
  'appointments/list': () => import('../appointments/AppointmentList.tsx'),
  'appointments/wait-list': () => import('../appointments/WaitList.tsx'),
  'appointments/feed': () => import('../appointments/CalendarFeed.tsx'),
  'appointments/services': () => import('../services/ServiceList.tsx'),

  ...CLIENTS_SCREENS,
  ...CASES_SCREENS,
  ...NOTES_SCREENS,
  ...BILLING_SCREENS,
  ...LIBRARY_SCREENS,
  ...PROGRAMMES_SCREENS,
  ...INTEGRATIONS_SCREENS,
  ...TRANSFER_SCREENS,
  ...REPORTS_SCREENS,
  ...CALLS_SCREENS,
  ...AUTOMATIC_MAIL_SCREENS,
  ...EMAIL_SCREENS,
  ...MESSAGES_SCREENS,
};

/** A menu's parent has no screen, and leads to its first child. */
export const FIRST_CHILDREN = {
  'team-management': 'practitioners',
  appointments: 'list',
  programmes: 'requests',
  'video-library': 'public',
  'invoices-payments': 'client-invoices',
};
