import { Alert, Form, Input, Radio } from 'antd';
import type { ReactNode } from 'react';
import type { Client } from '../../../shared/contract/clients.ts';
import { inviteToPortal, PORTAL_LIFETIMES } from '../../../shared/contract/portal.ts';
import { fullName } from '../../../shared/names.ts';
import { Field } from '../ui/Field.tsx';
import { FormDrawer } from '../ui/FormDrawer.tsx';
import type { KnownAddress } from './known-addresses.ts';

interface Props {
  client: Client;
  offered: KnownAddress[];
  onClose: () => void;
}

export function InviteDrawer({ client, offered, onClose }: Props): ReactNode {
  return (
    <FormDrawer
      title="Invite to the portal"
      submitLabel="Send invitation"
      endpoint={inviteToPortal}
      initialValues={{ email: offered[0]?.email }}
      toRequest={(values) => ({ ...values, id: client.id })}
      onClose={onClose}
    >
      {offered.length > 0 && <Offers offered={offered} />}
      <Field
        name="email"
        label="E-mail"
        required
        extra={`It gets a link that works for ${PORTAL_LIFETIMES.invitationDays} days, and can sign in with a mailed code after that.`}
      >
        <Input inputMode="email" autoComplete="off" />
      </Field>
      <Alert
        type="warning"
        showIcon
        title={`Whoever reads this address’s mail will see the exercises, appointments and details of ${fullName(client)}, and can answer forms and give consent for them.`}
        description="They will not see treatment notes, medical alerts or earlier answers to forms. Check the spelling, and give each guardian their own address."
      />
    </FormDrawer>
  );
}

function Offers({ offered }: { offered: KnownAddress[] }): ReactNode {
  const form = Form.useFormInstance();
  return (
    <Form.Item label="Addresses on record">
      <Radio.Group
        vertical
        aria-label="Addresses on record"
        value={Form.useWatch<string | undefined>('email', form)}
        options={offered.map(({ email, whose }) => ({ value: email, label: `${whose}: ${email}` }))}
        onChange={({ target }) => form.setFieldValue('email', target.value)}
      />
    </Form.Item>
  );
}
