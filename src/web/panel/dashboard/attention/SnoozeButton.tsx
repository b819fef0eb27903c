import { ClockCircleOutlined } from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import type { ReactNode } from 'react';
import {
  snoozeClient,
  wakeClient,
  type AttentionRow,
} from '../../../../shared/contract/attention.ts';
import { act, useAction } from '../../../lib/use-action.ts';
import { useClinicTime } from '../../calendar/diary/use-clinic-time.ts';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';

const SNOOZES = { 'Until tomorrow': 1, 'For three days': 3, 'For a week': 7, 'For four weeks': 28 };

export function SnoozeButton({ row }: { row: AttentionRow }): ReactNode {
  const { clientId, clientName, marks } = row;
  const time = useClinicTime();
  const [snooze, wake] = [useAction(snoozeClient), useAction(wakeClient)];

  if (row.wakesOn) {
    return (
      <Button
        size="small"
        type="link"
        aria-label={`Bring back: ${clientName}`}
        loading={wake.isPending}
        onClick={() => wake.mutate({ clientId })}
      >
        Bring back
      </Button>
    );
  }

  // Not `mutate`'s callback: the row may have left the list by the time of the answer.
  function putOff(days: number): void {
    snooze.mutateAsync({ clientId, days, marks }).then(
      ({ wakesOn }) =>
        toastWithUndo(`Snoozed until ${time.day(wakesOn)}`, () => act(wakeClient, { clientId })),
      () => undefined,
    );
  }
  const items = Object.entries(SNOOZES).map(([label, days]) => ({
    key: label,
    label,
    onClick: () => putOff(days),
  }));
  return (
    <Dropdown trigger={['click']} autoFocus placement="bottomRight" menu={{ items }}>
      <Button
        size="small"
        type="text"
        icon={<ClockCircleOutlined aria-hidden />}
        aria-label={`Snooze: ${clientName}`}
        loading={snooze.isPending}
      >
        Snooze
      </Button>
    </Dropdown>
  );
}
