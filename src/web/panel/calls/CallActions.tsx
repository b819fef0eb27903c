import { VideoCameraOutlined } from '@ant-design/icons';
import { Alert, Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { CALL_LIMITS, callPath, hasCall } from '../../../shared/calls.ts';
import { sendCallLink } from '../../../shared/contract/calls.ts';
import type { Appointment } from '../../../shared/contract/diary.ts';
import { systemClock } from '../../../shared/time.ts';
import { useAction } from '../../lib/use-action.ts';
import { useMe } from '../ui/me.ts';
import { WaitingNotice } from './WaitingClients.tsx';

/** On an appointment's card, until its call has closed. */
export function CallActions({ appointment }: { appointment: Appointment }): ReactNode {
  const { id, practitionerId, end } = appointment;
  const [navigate, { membershipId }] = [useNavigate(), useMe()];
  const send = useAction(sendCallLink);
  const closedIfEndedBy = systemClock().subtract({ minutes: CALL_LIMITS.closesMinutesAfter });
  if (!hasCall(appointment) || Date.parse(end) <= closedIfEndedBy.epochMilliseconds) return null;
  return (
    <>
      <WaitingNotice appointmentId={id} />
      <Flex gap={8} wrap>
        {practitionerId === membershipId && (
          <Button
            type="primary"
            icon={<VideoCameraOutlined aria-hidden />}
            onClick={() => void navigate(callPath(id))}
          >
            Join video call
          </Button>
        )}
        <Button loading={send.isPending} onClick={() => send.mutate({ id })}>
          Send the client their link
        </Button>
      </Flex>
    </>
  );
}

export function NoCallForClass(): ReactNode {
  return (
    <Alert
      type="info"
      showIcon
      title="Kinehub’s calls join two people, so a class has none. Hold it in a meeting service, and send the attendees its link."
    />
  );
}
