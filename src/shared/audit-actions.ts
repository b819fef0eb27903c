import { ACCOUNTS_ACTIONS } from './audit/accounts.ts';
import { AUTOMATIC_MAIL_ACTIONS } from './audit/automatic-mail.ts';
import { BACKUPS_ACTIONS } from './audit/backups.ts';
import { BILLING_ACTIONS } from './audit/billing.ts';
import { BOOKING_ACTIONS } from './audit/booking.ts';
import { CALLS_ACTIONS } from './audit/calls.ts';
import { CARE_ACTIONS } from './audit/care.ts';
import { CLIENTS_ACTIONS } from './audit/clients.ts';
import { DASHBOARD_ACTIONS } from './audit/dashboard.ts';
import { DIARY_ACTIONS } from './audit/diary.ts';
import { EMAIL_ACTIONS } from './audit/email.ts';
import { FILES_ACTIONS } from './audit/files.ts';
import { INTEGRATIONS_ACTIONS } from './audit/integrations.ts';
import { LIBRARY_ACTIONS } from './audit/library.ts';
import { LOGS_ACTIONS } from './audit/logs.ts';
import { MESSAGES_ACTIONS } from './audit/messages.ts';
import { NOTES_ACTIONS } from './audit/notes.ts';
import { PORTAL_ACTIONS } from './audit/portal.ts';
import { PRIVACY_ACTIONS } from './audit/privacy.ts';
import { PROGRAMMES_ACTIONS } from './audit/programmes.ts';
import { REPORTS_ACTIONS } from './audit/reports.ts';
import { SCHEDULE_ACTIONS } from './audit/schedule.ts';
import { TEAM_ACTIONS } from './audit/team.ts';
import { TRANSFER_ACTIONS } from './audit/transfer.ts';

/** Every action that the audit log records, with the words in which a reader sees it. */
export const AUDIT_ACTIONS = {
  ...ACCOUNTS_ACTIONS,
  ...TEAM_ACTIONS,
  ...SCHEDULE_ACTIONS,
  ...CLIENTS_ACTIONS,
  ...TRANSFER_ACTIONS,
  ...DIARY_ACTIONS,
  ...CARE_ACTIONS,
  ...NOTES_ACTIONS,
  ...FILES_ACTIONS,
  ...BILLING_ACTIONS,
  ...LIBRARY_ACTIONS,
  ...PROGRAMMES_ACTIONS,
  ...PRIVACY_ACTIONS,
  ...PORTAL_ACTIONS,
  ...BOOKING_ACTIONS,
  ...LOGS_ACTIONS,
  ...EMAIL_ACTIONS,
  ...MESSAGES_ACTIONS,
  ...AUTOMATIC_MAIL_ACTIONS,
  ...CALLS_ACTIONS,
  ...DASHBOARD_ACTIONS,
  ...REPORTS_ACTIONS,
  ...BACKUPS_ACTIONS,
  ...INTEGRATIONS_ACTIONS,
} as const;

export type AuditAction = keyof typeof AUDIT_ACTIONS;

/** An entry from another version may hold an action that is not in the list. */
export function actionInWords(action: string): string {
  return AUDIT_ACTIONS[action as AuditAction] ?? action;
}
