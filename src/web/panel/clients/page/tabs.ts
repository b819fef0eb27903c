import type { ComponentType } from 'react';
import type { Client } from '../../../../shared/contract/clients.ts';
import type { Permission } from '../../../../shared/permissions.ts';
import { lazyPart } from '../../../lib/release.ts';

interface Tab {
  key: string;
  label: string;
  needs: Permission;
  Content: ComponentType<{ client: Client }>;
}

function tab(
  key: string,
  label: string,
  needs: Permission,
  load: () => Promise<{ default: Tab['Content'] }>,
): Tab {
  return { key, label, needs, Content: lazyPart(load) };
}

export const TABS = [
  tab('timeline', 'Timeline', 'clients.read', () => import('../timeline/TimelineTab.tsx')),
  tab('details', 'Details', 'clients.read', () => import('../details/DetailsTab.tsx')),
  tab('appointments', 'Appointments', 'diary.read', async () => ({
    default: (await import('../../appointments/ClientAppointments.tsx')).ClientAppointments,
  })),
  tab('cases', 'Cases', 'clients.read', () => import('../../cases/CasesTab.tsx')),
  tab('notes', 'Notes', 'clinical.read', () => import('../../notes/NotesTab.tsx')),
  tab('outcomes', 'Outcomes', 'clinical.read', () => import('../../cases/OutcomesTab.tsx')),
  tab('letters', 'Letters', 'clinical.read', () => import('../../cases/LettersTab.tsx')),
  tab('forms', 'Forms', 'clients.read', () => import('../../notes/FormsTab.tsx')),
  tab('files', 'Files', 'clients.read', () => import('../../files/FilesTab.tsx')),
  tab(
    'programmes',
    'Programmes',
    'programmes.read',
    () => import('../../programmes/ProgrammesTab.tsx'),
  ),
  tab('messages', 'Messages', 'messages', () => import('../../messages/MessagesTab.tsx')),
  tab('email', 'E-mail', 'email.read', () => import('../../email/EmailTab.tsx')),
  tab('billing', 'Billing', 'billing.read', () => import('../../billing/BillingTab.tsx')),
  tab('privacy', 'Privacy', 'clients.read', () => import('../../privacy/PrivacyTab.tsx')),
];

/** The timeline leads to the appointments and invoices that remain, and the access log stays. */
export const TABS_AFTER_ERASURE = [
  ...TABS.filter(({ key }) => key === 'timeline'),
  tab('privacy', 'Privacy', 'clinical.read', () => import('../../privacy/PrivacyTab.tsx')),
];
