import { Button, type ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import type { Endpoint } from '../../../shared/contract/endpoint.ts';
import { act, useAction } from '../../lib/use-action.ts';
import { toastWithUndo } from './toast-with-undo.tsx';

interface Props extends Pick<ButtonProps, 'size'> {
  /** What the toast calls it: "Service". */
  thing: string;
  record: { id: string; name: string; archived: boolean };
  /** Takes `id` and `archived`. */
  endpoint: Endpoint;
}

/** Archives a row of a list, or restores it, and offers to undo that. */
export function ArchiveButton({ thing, record, endpoint, size }: Props): ReactNode {
  const { id, name, archived } = record;
  const update = useAction(endpoint);
  const label = archived ? 'Restore' : 'Archive';
  const offerUndo = (): void =>
    toastWithUndo(`${thing} ${archived ? 'restored' : 'archived'}`, () =>
      act(endpoint, { id, archived }),
    );
  return (
    <Button
      size={size}
      aria-label={`${label} ${name}`}
      loading={update.isPending}
      // Not `onSuccess`: the row, and this button with it, may be gone by then.
      onClick={() =>
        void update.mutateAsync({ id, archived: !archived }).then(offerUndo, () => undefined)
      }
    >
      {label}
    </Button>
  );
}
