import { Checkbox, Input, Radio, Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { readInstallation, register } from '../../../shared/contract/auth.ts';
import { ROLE_NAMES } from '../../../shared/names.ts';
import { useApi } from '../../lib/use-api.ts';
import { ApiForm } from '../ui/ApiForm.tsx';
import { Field, FieldRow } from '../ui/Field.tsx';
import { EmailField, NewPasswordField } from './fields.tsx';
import { PublicPage } from './PublicPage.tsx';
import { signupPassword, withEmail } from './remembered.ts';

const WAYS = [
  { value: 'found', label: 'Start a clinic' },
  { value: 'join', label: 'Join a clinic' },
];

export default function SignUp(): ReactNode {
  const navigate = useNavigate();
  const takesNewClinics = useApi(readInstallation, {}).data?.takesNewClinics ?? true;
  const [way, setWay] = useState('found');

  return (
    <PublicPage
      title="Sign up"
      intro={
        takesNewClinics
          ? 'Set up your clinic, or join the one you work at.'
          : 'Join the clinic you work at.'
      }
      footer={
        <>
          Have an account? <Link to="/login">Log in</Link>
        </>
      }
    >
      {takesNewClinics && (
        <Segmented
          block
          aria-label="How to sign up"
          options={WAYS}
          value={way}
          onChange={setWay}
          style={{ marginBottom: 16 }}
        />
      )}
      <ApiForm
        endpoint={register}
        submitLabel="Sign up"
        block
        onDone={(_, { email, password }) => {
          signupPassword.set(password);
          void navigate(withEmail('/signup/verification', email));
        }}
      >
        <FieldRow>
          <Field name="firstName" label="First name">
            <Input autoComplete="given-name" autoFocus />
          </Field>
          <Field name="lastName" label="Last name">
            <Input autoComplete="family-name" />
          </Field>
        </FieldRow>
        <EmailField />
        <NewPasswordField />
        {takesNewClinics && way === 'found' ? <NewClinicFields /> : <JoinFields />}
      </ApiForm>
    </PublicPage>
  );
}

function NewClinicFields(): ReactNode {
  return (
    <>
      <Field name="clinicName" label="Clinic name" required>
        <Input autoComplete="organization" />
      </Field>
      <Field name="treatsClients" valuePropName="checked">
        <Checkbox>I also treat clients</Checkbox>
      </Field>
    </>
  );
}

function JoinFields(): ReactNode {
  const roles = (['PRACTITIONER', 'STAFF'] as const).map((value) => ({
    value,
    label: ROLE_NAMES[value],
  }));
  return (
    <>
      <Field
        name="joinCode"
        label="Join code"
        required
        extra="Your manager has it, under Clinic details."
      />
      <Field name="role" label="Your role" required>
        <Radio.Group options={roles} />
      </Field>
    </>
  );
}
