import type { ReactNode } from 'react';

export function TodaysExercises(): ReactNode {
  return null;
}
