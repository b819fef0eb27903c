import { type BulkResult, undoStatuses } from '../../../../shared/contract/bulk-changes.ts';
import { toastError } from '../../../lib/api.ts';
import { act } from '../../../lib/use-action.ts';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';

/** A bulk call succeeds even if it refused some. An Undo must not then say "Undone". */
export function allOrError({ changed, refused }: BulkResult): void {
  if (!refused[0]) return;
  const share =
    changed.length + refused.length > 1 ? `${refused.length} could not be undone. ` : '';
  const error = new Error(share + refused[0].message);
  toastError(error);
  throw error;
}

/** Announces a change of status, and offers to give each appointment its earlier one back. */
export function toastStatusChange(message: string, ids: string[]): void {
  toastWithUndo(message, async () => allOrError(await act(undoStatuses, { ids })));
}
