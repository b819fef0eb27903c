import { MailOutlined } from '@ant-design/icons';
import { Button, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { invite } from '../../../shared/contract/invitations.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Role } from '../../../shared/permissions.ts';
import { OutboxNotice } from '../auth/CodeHelp.tsx';
import { Field } from '../ui/Field.tsx';
import { FormDrawer } from '../ui/FormDrawer.tsx';
import { TEAM_LISTS } from './words.ts';

export function InviteButton({ role }: { role: Role }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const title = `Invite a ${TEAM_LISTS[role].one}`;
  return (
    <>
      <Button type="primary" icon={<MailOutlined aria-hidden />} onClick={() => setOpen(true)}>
        {title}
      </Button>
      {isOpen && (
        <FormDrawer
          title={title}
          submitLabel="Send invitation"
          endpoint={invite}
          toRequest={({ email }) => ({ email: email as string, role })}
          onClose={() => setOpen(false)}
        >
          <OutboxNotice />
          <Field
            name="email"
            label="E-mail"
            extra={`They get a link that works once, for ${LIMITS.invitationDays} days. With it they choose a password and can start at once.`}
          >
            <Input type="email" autoComplete="off" autoFocus />
          </Field>
        </FormDrawer>
      )}
    </>
  );
}
