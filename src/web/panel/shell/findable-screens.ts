import { can, type Permission, type Standing } from '../../../shared/permissions.ts';
import { mayOpen } from './access.ts';
import type { MenuEntry } from './menu.tsx';

interface Findable {
  path: string;
  label: string;
}

const CLINIC = '/account/clinic-details';
const INVOICES = '/invoices-payments/client-invoices';

/** With the permission that a screen needs, where its path alone would let more people in. */
const BEYOND_THE_MENU: [path: string, label: string, needs?: Permission][] = [
  [CLINIC, 'Clinic details'],
  [`${CLINIC}?tab=rules`, 'Clinic rules', 'team.manage'],
  [`${CLINIC}?tab=booking`, 'Online booking', 'team.manage'],
  [`${CLINIC}?tab=rooms`, 'Rooms', 'premises.write'],
  [`${CLINIC}?tab=closed`, 'Closed days', 'premises.write'],
  [`${CLINIC}?tab=security`, 'Security rules', 'team.manage'],
  [`${CLINIC}/billing`, 'Billing settings', 'billing.settings'],
  [`${CLINIC}/automatic-mail`, 'Automatic mail', 'automatic-mail'],
  [`${CLINIC}/webhooks`, 'Webhooks', 'webhooks'],
  [`${CLINIC}/audit-log`, 'Audit log', 'audit.read'],
  ['/appointments/wait-list', 'Wait list'],
  ['/appointments/offers', 'Offers to the wait list'],
  ['/appointments/feed', 'Calendar feed', 'diary.feed'],
  ['/clients/recalls', 'Recalls'],
  ['/clients/contacts', 'Doctors and insurers'],
  ['/clients/duplicates', 'Likely duplicates'],
  ['/clients/fields', 'Own fields'],
  ['/clients/import', 'Import clients'],
  ['/clients/form-templates', 'Form templates'],
  ['/clients/note-templates', 'Note templates', 'clinical.read'],
  ['/clients/letter-templates', 'Letter templates', 'clinical.read'],
  [`${INVOICES}/new`, 'New invoice'],
  [`${INVOICES}/not-invoiced`, 'Not yet invoiced'],
  [`${INVOICES}/payers`, 'Payers'],
  [`${INVOICES}/products`, 'Products'],
  ['/invoices-payments/client-payments/cash-up', 'Cash-up'],
  ['/email/new', 'Write a mail'],
  ['/email/templates', 'Mail templates'],
  ['/email/automatic', 'Automatic mail'],
];

/** The screens that someone may open, starting with those of their menu. */
export function findableScreens(menu: MenuEntry[], standing: Standing): Findable[] {
  const inMenu = menu
    .filter(({ path }) => path !== '/logout')
    .flatMap(
      (entry) =>
        entry.children?.map(({ path, label }) => ({ path, label: `${entry.label}: ${label}` })) ??
        entry,
    );
  const beyond = BEYOND_THE_MENU.filter(
    ([path, , needs]) => mayOpen(standing, path.split('?')[0]!) && (!needs || can(standing, needs)),
  );
  return [...inMenu, ...beyond.map(([path, label]) => ({ path, label }))];
}

const wordsOf = (text: string): string[] => text.toLowerCase().split(/[\s:&-]+/);

/** By the starts of its words alone, so that "Al" finds Alan before the Calendar. */
export function answersTo({ label }: Findable, typed: string): boolean {
  return wordsOf(typed).every((start) => wordsOf(label).some((word) => word.startsWith(start)));
}
