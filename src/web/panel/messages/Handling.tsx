import { CheckOutlined } from '@ant-design/icons';
import { Button, Select } from 'antd';
import type { ReactNode } from 'react';
import {
  listColleagues,
  updateConversation,
  type Conversation,
} from '../../../shared/contract/messages.ts';
import { act, useAction } from '../../lib/use-action.ts';
import { useApi } from '../../lib/use-api.ts';
import { useMe } from '../ui/me.ts';
import { StatusTag } from '../ui/StatusTag.tsx';
import { toastWithUndo } from '../ui/toast-with-undo.tsx';

interface Props {
  conversation: Conversation;
  onClosed?: () => void;
}

/** Who looks after a conversation, and whether it is still open. */
export function Handling({ conversation, onClosed }: Props): ReactNode {
  const { clientId: id, assigneeId, assigneeName, closed, version } = conversation;
  const { membershipId } = useMe();
  const colleagues = useApi(listColleagues, {}).data?.items ?? [];
  const update = useAction(updateConversation);
  if (version === null) return null;

  const options = [
    { value: '', label: 'Unassigned' },
    { value: membershipId, label: 'Assigned to me' },
    ...colleagues
      .filter(({ active }) => active)
      .map((each) => ({ value: each.id, label: each.name }))
      .sort((a, b) => a.label.localeCompare(b.label)),
  ];
  function offerUndo(): void {
    toastWithUndo('Conversation closed', () => act(updateConversation, { id, closed: false }));
    onClosed?.();
  }

  return (
    <>
      <Select
        aria-label="Assigned to"
        virtual={false}
        popupMatchSelectWidth={false}
        style={{ width: 150 }}
        options={options}
        value={assigneeId ?? ''}
        // Someone who has left is not among the options.
        labelRender={({ label }) => label ?? assigneeName}
        onChange={(chosen) => update.mutate({ id, assigneeId: chosen || null })}
      />
      {closed && <StatusTag>Closed</StatusTag>}
      <Button
        icon={!closed && <CheckOutlined aria-hidden />}
        disabled={update.isPending}
        onClick={() =>
          update.mutate({ id, version, closed: !closed }, closed ? {} : { onSuccess: offerUndo })
        }
      >
        {closed ? 'Reopen' : 'Close'}
      </Button>
    </>
  );
}
