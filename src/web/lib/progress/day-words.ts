import type { AdherenceDay } from '../../../shared/contract/exercise-logs.ts';
import { counted } from '../../../shared/words.ts';

export type DayState = 'done' | 'part' | 'missed' | 'to-do' | 'rest';

export const SHORT_DATE = { day: 'numeric', month: 'short' } as const;

export function stateOf(day: AdherenceDay | undefined): DayState {
  if (!day) return 'rest';
  const { due, done, extra, toDo } = day;
  if (done + extra > 0) return done < due + toDo ? 'part' : 'done';
  if (toDo > 0) return 'to-do';
  return due > 0 ? 'missed' : 'rest';
}

export function dayInWords(day: AdherenceDay | undefined): string {
  const { due = 0, done = 0, extra = 0, toDo = 0 } = day ?? {};
  const parts = [
    due + toDo > 0 && `${done} of ${counted(due + toDo, 'session')} done`,
    extra > 0 && counted(extra, 'extra session'),
  ];
  return parts.filter(Boolean).join(', ') || 'nothing due';
}
