import { Checkbox, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { DateInput } from '../ui/DateInput.tsx';
import { Field, FieldRow, FormHeading } from '../ui/Field.tsx';
import { SimilarClients } from '../ui/SimilarClients.tsx';
import { SmsPreference } from './SmsPreference.tsx';
import { TagSelect } from './TagSelect.tsx';
import { optionsOf } from '../ui/options-of.ts';
import { SEX_NAMES } from './words.ts';

export function ClientFields({ isNew }: { isNew?: boolean }): ReactNode {
  return (
    <>
      <FieldRow>
        <Field name="firstName" label="First name" />
        <Field name="lastName" label="Last name" />
      </FieldRow>
      <FieldRow>
        <Field name="dateOfBirth" label="Date of birth">
          <DateInput past />
        </Field>
        <Field name="sex" label="Sex">
          <Select allowClear virtual={false} options={optionsOf(SEX_NAMES)} />
        </Field>
      </FieldRow>

      {isNew && <SimilarClients />}

      <FormHeading>Contact</FormHeading>
      <FieldRow>
        <Field name="phone" label="Phone" />
        <Field name="otherPhone" label="Other phone" />
      </FieldRow>
      <Field name="email" label="E-mail" />
      <SmsPreference />
      <Field name="addressLine1" label="Address" />
      <Field name="addressLine2" label="Address, second line" />
      <FieldRow>
        <Field name="city" label="Town or city" />
        <Field name="postcode" label="Postcode" />
      </FieldRow>
      <FieldRow>
        <Field name="region" label="County or state" />
        <Field name="country" label="Country" />
      </FieldRow>
      <Field name="emergencyContact" label="Emergency contact" />

      <FormHeading>More</FormHeading>
      <Field
        name="medicalAlerts"
        label="Medical alerts"
        extra="Shown to the whole team, on every appointment."
      >
        <Input.TextArea autoSize={{ minRows: 1 }} />
      </Field>
      <Field name="tags" label="Tags">
        <TagSelect />
      </Field>
      <Field name="note" label="Note for the front desk">
        <Input.TextArea autoSize={{ minRows: 2, maxRows: 12 }} />
      </Field>
      <FieldRow>
        <Field name="title" label="Title" />
        <Field name="preferredName" label="Preferred name" />
      </FieldRow>
      <FieldRow>
        <Field name="pronouns" label="Pronouns" />
        <Field name="occupation" label="Occupation" />
      </FieldRow>
      <FieldRow>
        <Field name="referralSource" label="Referral source" />
        <Field name="oldSystemId" label="Id in the old system" />
      </FieldRow>
      {!isNew && (
        <FieldRow>
          <Field name="dateOfDeath" label="Date of death">
            <DateInput past />
          </Field>
          <Field name="deceased" valuePropName="checked" style={{ alignSelf: 'end' }}>
            <Checkbox>Deceased</Checkbox>
          </Field>
        </FieldRow>
      )}
    </>
  );
}
