import { Input } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useNavigate } from 'react-router';
import { updateClinic, type Clinic } from '../../../shared/contract/clinic.ts';
import { ApiForm } from '../ui/ApiForm.tsx';
import { Field, FieldRow } from '../ui/Field.tsx';
import { Section } from '../ui/Section.tsx';
import { proposalFor } from './proposal.ts';
import { RegionFields } from './RegionFields.tsx';

/** The browser's guesses, for the fields that are still empty. */
function proposed(clinic: Clinic): object {
  const guesses = proposalFor(Intl.DateTimeFormat().resolvedOptions().timeZone, navigator.language);
  return Object.fromEntries(
    Object.entries(guesses).filter(([field]) => !clinic[field as keyof Clinic]),
  );
}

export function DetailsForm({ clinic }: { clinic: Clinic }): ReactNode {
  const navigate = useNavigate();
  return (
    <Section
      title="The clinic"
      description={
        !clinic.complete && 'Add the address, and check what your browser suggests for the rest.'
      }
    >
      <ApiForm
        endpoint={updateClinic}
        record={clinic}
        initialValues={clinic.complete ? { locale: clinic.locale ?? 'en-GB' } : proposed(clinic)}
        onDone={() => {
          toast.success('Clinic details saved');
          if (!clinic.complete) void navigate('/');
        }}
      >
        <Field name="name" label="Name" required />
        <Field name="address" label="Address" required>
          <Input.TextArea rows={3} />
        </Field>
        <FieldRow>
          <Field name="phone" label="Phone">
            <Input type="tel" autoComplete="off" />
          </Field>
          <Field name="email" label="E-mail">
            <Input type="email" autoComplete="off" />
          </Field>
        </FieldRow>
        <RegionFields clinic={clinic} />
      </ApiForm>
    </Section>
  );
}
