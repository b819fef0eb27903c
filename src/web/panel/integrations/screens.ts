import type { Screens } from '../ui/screens.ts';

export const INTEGRATIONS_SCREENS: Screens = {
  'account/clinic-details/webhooks': () => import('./Webhooks.tsx'),
  'account/clinic-details/webhooks/:webhookId': () => import('./WebhookPage.tsx'),
};
