import type { Screens } from '../ui/screens.ts';

export const APPOINTMENTS_SCREENS: Screens = {
  '/appointments': () => import('./Appointments.tsx'),
  '/appointments/new': () => import('./BookAnother.tsx'),
  '/appointments/wait-list': () => import('./JoinWaitList.tsx'),
  '/appointments/:id': () => import('./Appointment.tsx'),
  '/appointments/:id/call': () => import('../call/OwnCall.tsx'),
  '/appointments/:id/move': () => import('./Move.tsx'),
  '/appointments/:id/cancel': () => import('./Cancel.tsx'),
};
