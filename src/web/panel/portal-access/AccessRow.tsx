import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Client } from '../../../shared/contract/clients.ts';
import {
  inviteToPortal,
  withdrawPortalAccess,
  type PortalAccess,
} from '../../../shared/contract/portal.ts';
import { fullName } from '../../../shared/names.ts';
import { dotted } from '../../../shared/words.ts';
import { act, useAction } from '../../lib/use-action.ts';
import { confirm } from '../ui/confirm.ts';
import { useFormat } from '../ui/me.ts';
import { Row } from '../ui/Rows.tsx';

interface Props {
  client: Client;
  access: PortalAccess['items'][number];
  whose: string | undefined;
}

export function AccessRow({ client, access, whose }: Props): ReactNode {
  const { loginId, email, invitedAt, lastSeenAt } = access;
  const { date } = useFormat();
  const invite = useAction(inviteToPortal);

  const withdraw = (): void =>
    confirm({
      title: 'Withdraw portal access?',
      text: `${email} will at once stop seeing the exercises, appointments and details of ${fullName(client)}, on every device. What they have logged and booked stays. To get back in, they need a new invitation.`,
      confirmLabel: 'Withdraw access',
      danger: true,
      action: () => act(withdrawPortalAccess, { id: client.id, loginId }),
    });

  return (
    <Row
      name={email}
      detail={dotted(
        whose,
        `Invited ${date(invitedAt)}`,
        lastSeenAt ? `Last seen ${date(lastSeenAt)}` : 'Not signed in yet',
      )}
    >
      {!client.deceased && (
        <Button
          size="small"
          aria-label={`Invite again: ${email}`}
          loading={invite.isPending}
          onClick={() => invite.mutate({ id: client.id, email })}
        >
          Invite again
        </Button>
      )}
      <Button size="small" danger aria-label={`Withdraw ${email}`} onClick={withdraw}>
        Withdraw
      </Button>
    </Row>
  );
}
