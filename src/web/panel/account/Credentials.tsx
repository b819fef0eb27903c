import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { changePassword, type Profile } from '../../../shared/contract/account.ts';
import { NewPasswordField } from '../auth/fields.tsx';
import { FormDrawer } from '../ui/FormDrawer.tsx';
import { Row, Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';
import { ChangeEmail } from './ChangeEmail.tsx';
import { IdentityFields } from './IdentityFields.tsx';

export function Credentials({ profile }: { profile: Profile }): ReactNode {
  const [changing, setChanging] = useState<'email' | 'password'>();
  const close = (): void => setChanging(undefined);
  return (
    <Section title="Logging in">
      <Rows>
        <Row name="E-mail" detail={profile.email}>
          <Button onClick={() => setChanging('email')}>Change e-mail</Button>
        </Row>
        <Row name="Password" detail="Changing it signs out your other devices.">
          <Button onClick={() => setChanging('password')}>Change password</Button>
        </Row>
      </Rows>
      <ChangeEmail profile={profile} isAsking={changing === 'email'} onClose={close} />
      {changing === 'password' && (
        <FormDrawer title="Change your password" endpoint={changePassword} onClose={close}>
          <IdentityFields profile={profile} />
          <NewPasswordField label="New password" />
        </FormDrawer>
      )}
    </Section>
  );
}
