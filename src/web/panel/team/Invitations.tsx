import { Button } from 'antd';
import type { ReactNode } from 'react';
import {
  listInvitations,
  resendInvitation,
  revokeInvitation,
  type Invitation,
} from '../../../shared/contract/invitations.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Role } from '../../../shared/permissions.ts';
import { act, useAction } from '../../lib/use-action.ts';
import { useApi } from '../../lib/use-api.ts';
import { confirm } from '../ui/confirm.ts';
import { useFormat } from '../ui/me.ts';
import { Row, Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';
import { StatusTag } from '../ui/StatusTag.tsx';

export function Invitations({ role }: { role: Role }): ReactNode {
  const { data } = useApi(listInvitations, { role, pageSize: LIMITS.pageSize });
  if (!data?.total) return null;
  return (
    <Section title="Invited">
      <Rows>
        {data.items.map((invitation) => (
          <InvitationRow key={invitation.id} invitation={invitation} />
        ))}
      </Rows>
    </Section>
  );
}

function InvitationRow({ invitation }: { invitation: Invitation }): ReactNode {
  const { id, email, expired, expiresAt } = invitation;
  const format = useFormat();
  const resend = useAction(resendInvitation);
  const revoke = (): void =>
    confirm({
      title: 'Revoke this invitation?',
      text: `The link sent to ${email} stops working.`,
      confirmLabel: 'Revoke',
      danger: true,
      action: () => act(revokeInvitation, { id }),
    });
  return (
    <Row
      name={email}
      detail={
        expired ? (
          <StatusTag tone="warning">Expired</StatusTag>
        ) : (
          `The link works until ${format.dateTime(expiresAt)}`
        )
      }
    >
      <Button
        aria-label={`Resend to ${email}`}
        loading={resend.isPending}
        onClick={() => resend.mutate({ id })}
      >
        Resend
      </Button>
      <Button aria-label={`Revoke for ${email}`} onClick={revoke}>
        Revoke
      </Button>
    </Row>
  );
}
