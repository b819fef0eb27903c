import { DownOutlined } from '@ant-design/icons';
import { Button, Dropdown, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import { updateRecall, type Recall } from '../../../../shared/contract/recalls.ts';
import { act, useAction } from '../../../lib/use-action.ts';
import { useFormat } from '../../ui/me.ts';
import { StatusTag } from '../../ui/StatusTag.tsx';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';
import { useToday } from '../../ui/use-today.ts';
import { datesAhead } from './dates-ahead.ts';
import { CompleteRecallDrawer, EditRecallDrawer } from './RecallDrawers.tsx';

export function RecallDate({ recall: { dueOn, completedAt } }: { recall: Recall }): ReactNode {
  const format = useFormat();
  const today = useToday();
  if (completedAt) return `Done ${format.date(completedAt)}`;
  if (dueOn > today) return format.date(dueOn);
  return (
    <StatusTag tone="warning">
      {dueOn === today ? 'Due today' : `Due ${format.date(dueOn)}`}
    </StatusTag>
  );
}

export function RecallActions({ recall }: { recall: Recall }): ReactNode {
  const { id, version, dueOn, completedAt } = recall;
  const format = useFormat();
  const today = useToday();
  const update = useAction(updateRecall);
  const [drawer, setDrawer] = useState<'edit' | 'complete'>();
  const close = (): void => setDrawer(undefined);

  // Not `mutate`'s callback: a snoozed row may have left the list by the time of the answer.
  function snooze(until: string): void {
    update.mutateAsync({ id, version, dueOn: until }).then(
      () =>
        toastWithUndo(`Snoozed until ${format.date(until)}`, () =>
          act(updateRecall, { id, dueOn }),
        ),
      () => undefined,
    );
  }
  const snoozes = [
    ...Object.entries(datesAhead(dueOn > today ? dueOn : today)).map(([words, date]) => ({
      key: words,
      label: `By ${words}`,
      onClick: () => snooze(date),
    })),
    { key: 'edit', label: 'Edit date or reason', onClick: () => setDrawer('edit') },
  ];

  return (
    <Flex gap={6} wrap justify="flex-end">
      {completedAt ? (
        <Button size="small" onClick={() => update.mutate({ id, version, completed: false })}>
          Reopen
        </Button>
      ) : (
        <>
          <Button size="small" onClick={() => setDrawer('complete')}>
            Done
          </Button>
          <Dropdown trigger={['click']} autoFocus menu={{ items: snoozes }}>
            <Button size="small">
              Snooze <DownOutlined aria-hidden />
            </Button>
          </Dropdown>
        </>
      )}
      {drawer === 'edit' && <EditRecallDrawer recall={recall} onClose={close} />}
      {drawer === 'complete' && <CompleteRecallDrawer recall={recall} onClose={close} />}
    </Flex>
  );
}
