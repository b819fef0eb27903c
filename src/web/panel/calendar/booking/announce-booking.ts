import { OWN_REASONS } from '../../../../shared/appointment-status.ts';
import { setStatuses } from '../../../../shared/contract/bulk-changes.ts';
import { cancelSession, type scheduleClass } from '../../../../shared/contract/calendar.ts';
import type { bookAppointment } from '../../../../shared/contract/diary.ts';
import type { Output } from '../../../../shared/contract/endpoint.ts';
import { updateWaitListEntry } from '../../../../shared/contract/wait-list.ts';
import { counted } from '../../../../shared/words.ts';
import { act } from '../../../lib/use-action.ts';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';
import { allOrError } from '../diary/bulk.ts';
import type { ClinicTime } from '../diary/use-clinic-time.ts';

const MISTAKE = { cancelledBy: 'CLINIC', reason: OWN_REASONS.undone } as const;

/** Says what was booked, without the client's name, and offers to take it back. */
export function announceBooking(
  { start, bookedIds }: Output<typeof bookAppointment>,
  time: ClinicTime,
  waitListEntryId?: string,
): void {
  const what = bookedIds.length > 1 ? `${bookedIds.length} appointments from` : 'for';
  toastWithUndo(`Booked ${what} ${time.moment(start)}`, async () => {
    allOrError(await act(setStatuses, { ids: bookedIds, status: 'CANCELLED', ...MISTAKE }));
    if (waitListEntryId) await act(updateWaitListEntry, { id: waitListEntryId, status: 'WAITING' });
  });
}

export function announceClasses({ sessions }: Output<typeof scheduleClass>): void {
  toastWithUndo(`Added ${counted(sessions.length, 'class')}`, async () => {
    for (const { id } of sessions) await act(cancelSession, { id, ...MISTAKE });
  });
}
