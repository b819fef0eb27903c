import { sql } from 'kysely';
import type { ClinicContext } from '../../platform/context.ts';
import type { MailButton } from '../email/index.ts';
import type { Sender } from './settings/read-settings.ts';

/** For a query that has `clients` in it. */
export const hasPortal = sql<boolean>`exists (
  select from portal_access where client_id = clients.id and not withdrawn)`;

const PORTAL_PAGES = {
  appointments: { label: 'See your appointments', path: '/appointments' },
  exercises: { label: 'Open your exercises', path: '' },
};

export function portalButton(
  { config, clinic }: ClinicContext,
  page: keyof typeof PORTAL_PAGES,
): MailButton {
  const { label, path } = PORTAL_PAGES[page];
  return { label, link: `${config.publicUrl}/portal${path}?clinic=${clinic.id}` };
}

export function bookingButtons({ config, clinic }: ClinicContext, sender: Sender): MailButton[] {
  const link = `${config.publicUrl}/portal/book?clinic=${clinic.id}`;
  return sender.onlineBooking ? [{ label: 'Book online', link }] : [];
}
