import type { Screens } from '../ui/screens.ts';

export const MESSAGES_SCREENS: Screens = { messages: () => import('./MessagesScreen.tsx') };
