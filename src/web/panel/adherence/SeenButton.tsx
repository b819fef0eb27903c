import { Button } from 'antd';
import type { ReactNode } from 'react';
import { markFlagsSeen, type FlaggedClient } from '../../../shared/contract/adherence.ts';
import { act, useAction } from '../../lib/use-action.ts';
import { toastWithUndo } from '../ui/toast-with-undo.tsx';

export function SeenButton({ flagged }: { flagged: FlaggedClient }): ReactNode {
  const { flagIds: ids, clientName } = flagged;
  const action = useAction(markFlagsSeen);
  function mark(): void {
    // The button is gone as soon as this succeeds, and `mutate` would then call nothing back.
    action.mutateAsync({ ids }).then(
      () => toastWithUndo('Marked as seen', () => act(markFlagsSeen, { ids, seen: false })),
      () => undefined,
    );
  }
  return (
    <Button
      size="small"
      aria-label={`Mark as seen: ${clientName}`}
      loading={action.isPending}
      onClick={mark}
    >
      Mark as seen
    </Button>
  );
}
