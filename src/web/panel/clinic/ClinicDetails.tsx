import { Input, Select } from 'antd';
import { getCountries } from 'libphonenumber-js';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useNavigate } from 'react-router';
import { readClinic, updateClinic, type Clinic } from '../../../shared/contract/clinic.ts';
import { useApi } from '../../lib/use-api.ts';
import { SecurityRules } from '../account/SecurityRules.tsx';
import { ApiForm } from '../ui/ApiForm.tsx';
import { Field, FieldRow } from '../ui/Field.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { Page } from '../ui/Page.tsx';
import { Section } from '../ui/Section.tsx';

const named = (type: 'region' | 'currency', codes: string[]) => {
  const names = new Intl.DisplayNames('en', { type });
  return codes.map((value) => ({ value, label: `${names.of(value)} (${value})` }));
};
const COUNTRIES = named('region', getCountries());
const CURRENCIES = named('currency', Intl.supportedValuesOf('currency'));
const ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone')].map((value) => ({
  value,
  label: value,
}));
const SEARCH = { optionFilterProp: 'label' };

export default function ClinicDetails(): ReactNode {
  const clinic = useApi(readClinic, {});
  return (
    <Page title="Clinic details" narrow>
      <Loaded query={clinic}>{(data) => <DetailsForm clinic={data} />}</Loaded>
      <SecurityRules />
    </Page>
  );
}

function DetailsForm({ clinic }: { clinic: Clinic }): ReactNode {
  const navigate = useNavigate();
  const { timeZone, locale } = Intl.DateTimeFormat().resolvedOptions();
  return (
    <Section title="The clinic">
      <ApiForm
        endpoint={updateClinic}
        record={clinic}
        initialValues={clinic.complete ? {} : { timeZone, locale }}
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
          <Field name="country" label="Country" required>
            <Select showSearch={SEARCH} options={COUNTRIES} />
          </Field>
          <Field name="timeZone" label="Time zone" required>
            <Select showSearch={SEARCH} options={ZONES} />
          </Field>
          <Field name="currency" label="Currency" required>
            <Select showSearch={SEARCH} options={CURRENCIES} />
          </Field>
          <Field name="locale" label="Locale" required />
        </FieldRow>
      </ApiForm>
    </Section>
  );
}
