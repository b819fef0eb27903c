import { sql } from 'kysely';
import type { ClinicContext } from '../../platform/context.ts';
import type { MailButton } from '../email/index.ts';
import type { Sender } from './settings/read-settings.ts';

/** For a query that has `clients` in it. */
// Without `offset 0`, a day's clients are checked by reading the whole table.
export const hasPortal = sql<boolean>`exists (
  select from portal_access where client_id = clients.id and not withdrawn offset 0)`;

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
