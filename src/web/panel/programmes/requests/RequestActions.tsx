import { MoreOutlined } from '@ant-design/icons';
import { Button, Dropdown, Flex, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import {
  declineRequest,
  reopenRequest,
  type ProgrammeRequest,
} from '../../../../shared/contract/programme-requests.ts';
import { act, useAction } from '../../../lib/use-action.ts';
import { Field } from '../../ui/Field.tsx';
import { FormDrawer } from '../../ui/FormDrawer.tsx';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';
import { answerPath, detailsPath } from '../paths.ts';
import { RequestDrawer } from './RequestDrawer.tsx';

interface Props {
  request: ProgrammeRequest;
  /** The builder is open beside it already. */
  inBuilder?: boolean;
}

export function RequestActions({ request, inBuilder }: Props): ReactNode {
  const { id, status, programmeId, clientName } = request;
  const navigate = useNavigate();
  const reopen = useAction(reopenRequest);
  const [drawer, setDrawer] = useState<string>();
  const close = (): void => setDrawer(undefined);

  if (status === 'FULFILLED') {
    return (
      programmeId && (
        <Button onClick={() => void navigate(detailsPath(programmeId))}>See programme</Button>
      )
    );
  }
  if (status === 'DECLINED') {
    return (
      <Button loading={reopen.isPending} onClick={() => reopen.mutate({ id })}>
        Reopen
      </Button>
    );
  }
  const items = [
    { key: 'edit', label: 'Edit request' },
    { key: 'decline', label: 'Decline…', danger: true },
  ];
  return (
    <Flex gap={4}>
      {!inBuilder && (
        <Button style={{ width: 140 }} onClick={() => void navigate(answerPath(id))}>
          {programmeId ? 'Continue draft' : 'Build programme'}
        </Button>
      )}
      <Dropdown trigger={['click']} menu={{ items, onClick: ({ key }) => setDrawer(key) }}>
        <Button
          type="text"
          aria-label={`More for the request of ${clientName}`}
          icon={<MoreOutlined aria-hidden />}
        />
      </Dropdown>
      {drawer === 'edit' && <RequestDrawer request={request} onClose={close} />}
      {drawer === 'decline' && (
        <FormDrawer
          title="Decline the request"
          submitLabel="Decline"
          endpoint={declineRequest}
          toRequest={({ reason }) => ({ id, reason: reason as string })}
          onDone={() => toastWithUndo('Request declined', () => act(reopenRequest, { id }))}
          onClose={close}
        >
          <Field name="reason" label="Reason" extra="Write it so that the client could read it.">
            <Input.TextArea autoSize={{ minRows: 3 }} />
          </Field>
        </FormDrawer>
      )}
    </Flex>
  );
}
