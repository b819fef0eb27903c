import type { ComponentProps, ReactNode } from 'react';
import { Screen } from '../ui/Screen.tsx';

/** A screen below the More tab. */
export function MoreScreen(screen: ComponentProps<typeof Screen>): ReactNode {
  return <Screen back={{ to: '/more', label: 'More' }} {...screen} />;
}
