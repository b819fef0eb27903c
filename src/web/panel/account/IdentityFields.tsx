import { Input } from 'antd';
import type { ReactNode } from 'react';
import type { Profile } from '../../../shared/contract/account.ts';
import { TotpField } from '../auth/fields.tsx';
import { Field } from '../ui/Field.tsx';

interface Props {
  profile: Profile;
  passwordOnly?: boolean;
}

/** Shows that it is the user at the keyboard, and not someone who found the screen open. */
export function IdentityFields({ profile, passwordOnly }: Props): ReactNode {
  return (
    <>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={profile.email} />
      <Field name="currentPassword" label="Current password">
        <Input.Password autoComplete="current-password" autoFocus />
      </Field>
      {profile.twoFactor.isOn && !passwordOnly && <TotpField />}
    </>
  );
}
