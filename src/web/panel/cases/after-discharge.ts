import { Temporal } from 'temporal-polyfill';
import { setStatuses, undoStatuses } from '../../../shared/contract/bulk-changes.ts';
import { reopenCase, type dischargeCase } from '../../../shared/contract/cases.ts';
import type { Output } from '../../../shared/contract/endpoint.ts';
import { addRecall, updateRecall } from '../../../shared/contract/recalls.ts';
import { counted, dotted } from '../../../shared/words.ts';
import { act } from '../../lib/use-action.ts';
import { allOrError } from '../calendar/diary/bulk.ts';
import { toastWithUndo } from '../ui/toast-with-undo.tsx';

export interface FollowUp {
  cancelRemaining?: boolean;
  /** Zero for no recall. */
  recallMonths: number;
}

/** A step that fails has had its toast, and is left out of the summary. */
const orNothing = (): undefined => undefined;

/** Cancels and recalls as asked, and offers one Undo for all of it. */
export async function afterDischarge(
  discharged: Output<typeof dischargeCase>,
  { cancelRemaining, recallMonths }: FollowUp,
): Promise<void> {
  const { id, clientId, practitionerId, complaint, remainingAppointmentIds: ids } = discharged;
  const cancellation = {
    status: 'CANCELLED',
    cancelledBy: 'CLINIC',
    reason: 'Discharged',
  } as const;
  const cancelled =
    cancelRemaining && ids.length > 0
      ? await act(setStatuses, { ids, ...cancellation }).catch(orNothing)
      : undefined;
  const cancelledIds = cancelled?.changed.map((each) => each.id) ?? [];

  const due = Temporal.PlainDate.from(discharged.dischargedOn!).add({ months: recallMonths });
  const call = { dueOn: due.toString(), reason: `Check in after discharge: ${complaint}` };
  const recall =
    recallMonths > 0
      ? await act(addRecall, { clientId, practitionerId, ...call }).catch(orNothing)
      : undefined;

  const staying = ids.length - cancelledIds.length;
  const summary = dotted(
    'Case discharged',
    cancelledIds.length > 0 && `${counted(cancelledIds.length, 'appointment')} cancelled`,
    staying > 0 && `${counted(staying, 'appointment')} still booked`,
    recall && 'recall planned',
  );
  toastWithUndo(summary, async () => {
    await act(reopenCase, { id });
    if (recall)
      await act(updateRecall, { id: recall.id, completed: true, outcome: 'Discharge undone' });
    if (cancelledIds.length > 0) allOrError(await act(undoStatuses, { ids: cancelledIds }));
  });
}
