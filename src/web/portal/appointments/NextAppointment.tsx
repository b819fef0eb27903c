import type { ReactNode } from 'react';

export function NextAppointment(): ReactNode {
  return null;
}
