import type { Screens } from '../ui/screens.ts';

export const REPORTS_SCREENS: Screens = {
  reports: () => import('./Overview.tsx'),
  'reports/:name': () => import('./ReportPage.tsx'),
};
