import toast from 'react-hot-toast';
import type { Prescription, ProgrammeStatus } from '../../../shared/contract/programmes.ts';
import { sessionInWords } from '../../../shared/programmes/session-time.ts';
import { counted, dotted } from '../../../shared/words.ts';

export const STATUS_NAMES: Record<ProgrammeStatus, string> = {
  DRAFT: 'Draft',
  ACTIVE: 'Active',
  COMPLETED: 'Completed',
  ARCHIVED: 'Archived',
};

/** As "5 exercises · about 12 min". */
export function sizeInWords(exercises: Prescription[]): string {
  return dotted(counted(exercises.length, 'exercise'), sessionInWords(exercises).toLowerCase());
}

export function tellLeftOut(names: string[]): void {
  if (names.length === 0) return;
  toast(`Left out, as private or archived: ${names.join(', ')}`, { duration: 8000 });
}
