import { Input } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  confirmEmailChange,
  requestEmailChange,
  type Profile,
} from '../../../shared/contract/account.ts';
import { OutboxNotice } from '../auth/CodeHelp.tsx';
import { CodeField } from '../auth/fields.tsx';
import { rememberEmail } from '../auth/remembered.ts';
import { Field } from '../ui/Field.tsx';
import { FormDrawer } from '../ui/FormDrawer.tsx';
import { IdentityFields } from './IdentityFields.tsx';

interface Props {
  profile: Profile;
  isAsking: boolean;
  onClose: () => void;
}

/** Asks for the new address, and then, by itself, for the code that was mailed there. */
export function ChangeEmail({ profile, isAsking, onClose }: Props): ReactNode {
  const [sentTo, setSentTo] = useState<string>();

  if (isAsking) {
    return (
      <FormDrawer
        key="address"
        title="Change your e-mail address"
        submitLabel="Send the code"
        endpoint={requestEmailChange}
        onDone={(_, { email }) => setSentTo(email)}
        onClose={onClose}
      >
        <IdentityFields profile={profile} />
        <Field
          name="email"
          label="New e-mail"
          extra="It takes over once you enter the code that we mail to it."
        >
          <Input type="email" autoComplete="email" />
        </Field>
      </FormDrawer>
    );
  }
  return (
    sentTo && (
      <FormDrawer
        key="code"
        title="Verify the new address"
        submitLabel="Verify"
        endpoint={confirmEmailChange}
        onDone={({ email }) => rememberEmail(email)}
        onClose={() => setSentTo(undefined)}
      >
        <p>Enter the six-digit code that we mailed to {sentTo}.</p>
        <OutboxNotice />
        <CodeField />
      </FormDrawer>
    )
  );
}
