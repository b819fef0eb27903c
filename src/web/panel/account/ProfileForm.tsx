import { Input } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { updateProfile, type Profile } from '../../../shared/contract/account.ts';
import { ApiForm } from '../ui/ApiForm.tsx';
import { Field, FieldRow } from '../ui/Field.tsx';
import { Section } from '../ui/Section.tsx';

export function ProfileForm({ profile }: { profile: Profile }): ReactNode {
  return (
    <Section title="Profile">
      <ApiForm
        endpoint={updateProfile}
        record={profile}
        onDone={() => toast.success('Your profile is saved')}
      >
        <FieldRow>
          <Field name="firstName" label="First name" required>
            <Input autoComplete="given-name" />
          </Field>
          <Field name="lastName" label="Last name" required>
            <Input autoComplete="family-name" />
          </Field>
          <Field name="phone" label="Phone">
            <Input type="tel" autoComplete="tel" />
          </Field>
        </FieldRow>
      </ApiForm>
    </Section>
  );
}
