import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { STATUS_NAMES, STATUSES, type Status } from '../../../../shared/appointment-status.ts';
import { setStatus, type Attendee } from '../../../../shared/contract/diary.ts';
import { useAction } from '../../../lib/use-action.ts';
import { toastStatusChange } from '../diary/bulk.ts';
import { squeezableClash } from '../diary/squeezable-clash.ts';
import styles from './card.module.css';

interface Props {
  attendee: Attendee;
  /** By default, all but Cancelled, which asks for a reason. */
  statuses?: Status[];
  label?: string;
}

const ONE_CLICK = STATUSES.filter((status) => status !== 'CANCELLED');

export function StatusButtons({
  attendee,
  statuses = ONE_CLICK,
  label = 'Status',
}: Props): ReactNode {
  const { id } = attendee;
  const change = useAction(setStatus, { quiet: true });
  const asked = change.variables?.status;
  const isAhead = change.isPending || (change.data?.version ?? 0) > attendee.version;
  const shown = isAhead ? asked : attendee.status;

  function choose(status: Status, squeezeIn?: true): void {
    if (status === shown) return;
    // Not `onSuccess`, which is dropped if the card has been closed by then.
    change.mutateAsync({ id, status, squeezeIn }).then(
      () => toastStatusChange(`Marked as ${STATUS_NAMES[status].toLowerCase()}`, [id]),
      () => undefined,
    );
  }

  return (
    <>
      <div role="group" aria-label={label} className={styles.statuses}>
        {statuses.map((status) => (
          <button
            key={status}
            type="button"
            aria-pressed={status === shown}
            onClick={() => choose(status)}
          >
            {STATUS_NAMES[status]}
          </button>
        ))}
      </div>
      {change.error && asked && (
        <Alert
          type="error"
          showIcon
          title={change.error.message}
          action={
            squeezableClash(change.error) && (
              <Button size="small" onClick={() => choose(asked, true)}>
                Squeeze in
              </Button>
            )
          }
        />
      )}
    </>
  );
}
