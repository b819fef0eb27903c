import { useState } from 'react';
import { dateInZone, systemClock } from '../../../shared/time.ts';
import { useMe } from './me.ts';

/** The clinic's date when the screen was opened. */
export function useToday(): string {
  const [opened] = useState(systemClock);
  return dateInZone(opened, useMe().clinic.timeZone);
}
