import { Form, InputNumber, Select } from 'antd';
import type { ReactNode } from 'react';
import { usePractitionerNames } from '../services/use-practitioner-names.ts';
import { ContactPicker } from '../ui/ContactPicker.tsx';
import { DateField } from '../ui/DateField.tsx';
import { Field, FieldRow, FormHeading } from '../ui/Field.tsx';
import { MoneyInput } from '../ui/MoneyInput.tsx';

export function CaseFields(): ReactNode {
  const payerId = Form.useWatch<string | null>('payerId');
  const practitionerId = Form.useWatch<string | null>('practitionerId');
  const practitioners = usePractitionerNames()
    .options.filter(({ value, active }) => active || value === practitionerId)
    .map(({ value, label }) => ({ value, label }));

  return (
    <>
      <Field name="complaint" label="Complaint" extra="A few words. The front desk reads this." />
      <FieldRow>
        <Field name="practitionerId" label="Practitioner">
          <Select allowClear virtual={false} options={practitioners} />
        </Field>
        <DateField name="openedOn" label="Opened on" required />
      </FieldRow>
      <Field name="referrerId" label="Referred by">
        <ContactPicker kinds={['DOCTOR', 'INSURER', 'ORGANISATION']} />
      </Field>

      <FormHeading>Who pays</FormHeading>
      <Field name="payerId" label="Payer">
        <ContactPicker kinds={['INSURER', 'ORGANISATION', 'RELATIVE']} placeholder="The client" />
      </Field>
      <FieldRow>
        <Field name="authorisationNumber" label="Authorisation number" />
        {payerId && (
          <Field
            name="clientShare"
            label="Client’s share a visit"
            extra="The payer is billed the rest."
          >
            <MoneyInput />
          </Field>
        )}
      </FieldRow>

      <FormHeading>Limits to warn of when booking</FormHeading>
      <FieldRow>
        <Field name="sessionCap" label="Cap on sessions">
          <InputNumber controls={false} inputMode="numeric" style={{ width: '100%' }} />
        </Field>
        <Field name="moneyCap" label="Cap on money">
          <MoneyInput />
        </Field>
      </FieldRow>
      <DateField name="expiresOn" label="Expires on" extra="The last day that is covered." />
    </>
  );
}
