import type { NotReachedReason } from '../../../../shared/contract/automatic-mail.ts';
import type { UnreachedReason } from '../../../../shared/mail-kinds.ts';

export interface Prospects {
  /** What became of the last mail that gave the appointment's time, for each recipient. */
  outcomes: ('SENT' | 'QUEUED' | 'DELAYED' | 'FAILED' | 'WITHDRAWN')[];
  /** Why a reminder would reach nobody. */
  obstacle: UnreachedReason | null;
  remindersAreOn: boolean;
  wantsReminders: boolean;
  /** A reminder or a confirmation is still to go. */
  isComing: boolean;
}

/** Nothing, for a client who has heard or will. */
export function whyNotReached(prospects: Prospects): NotReachedReason | undefined {
  const { outcomes, obstacle, remindersAreOn, wantsReminders, isComing } = prospects;
  if (obstacle === 'DECEASED') return 'DECEASED';
  if (outcomes.includes('SENT') || outcomes.includes('QUEUED')) return undefined;
  if (outcomes.includes('DELAYED')) return 'DELAYED';
  if (outcomes.includes('FAILED')) return 'FAILED';
  if (obstacle) return obstacle === 'DECLINED_REMINDERS' ? 'DECLINED' : 'NO_ADDRESS';
  if (isComing) return undefined;
  if (!remindersAreOn) return 'TURNED_OFF';
  return wantsReminders ? 'TOO_LATE' : 'IMPORTED';
}
