import { Checkbox, InputNumber, Select, type SelectProps } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { updateClinic, type Clinic } from '../../../shared/contract/clinic.ts';
import { ApiForm } from '../ui/ApiForm.tsx';
import { DecimalInput } from '../ui/DecimalInput.tsx';
import { Field, FieldRow } from '../ui/Field.tsx';
import { Section } from '../ui/Section.tsx';

const STEPS = [5, 10, 15, 20, 30, 45, 60];
const NOTICES = [0, 0.5, 1, 2, 4, 12, 24, 48, 72, 168].map((hours) => hours * 60);
const WIDE = { width: '100%' };

export function RulesForm({ clinic }: { clinic: Clinic }): ReactNode {
  return (
    <ApiForm endpoint={updateClinic} record={clinic} onDone={() => toast.success('Rules saved')}>
      <Section title="Booking and cancellation">
        <FieldRow>
          <Field name="slotStepMinutes" label="Free slots start every">
            <MinutesSelect choices={STEPS} />
          </Field>
          <Field
            name="lateCancellationMinutes"
            label="Notice for cancelling"
            extra="With less, a cancellation is late, and clients must ring to move or cancel."
          >
            <MinutesSelect choices={NOTICES} />
          </Field>
        </FieldRow>
        <FieldRow>
          <Field
            name="bookingNoticeMinutes"
            label="Notice for clients’ own bookings"
            extra="Online bookings and moves start at least this far ahead."
          >
            <MinutesSelect choices={NOTICES} />
          </Field>
          <Field name="bookingHorizonDays" label="Days ahead that clients may book" required>
            <InputNumber controls={false} style={WIDE} />
          </Field>
        </FieldRow>
      </Section>
      <Section
        title="Keeping records"
        description="Until both have passed, a client cannot be erased. Your country’s law sets the least."
      >
        <FieldRow>
          <Field name="retentionYears" label="Years after the last entry" required>
            <InputNumber controls={false} style={WIDE} />
          </Field>
          <Field name="retentionUntilAge" label="At least until the client is aged" required>
            <InputNumber controls={false} style={WIDE} />
          </Field>
        </FieldRow>
      </Section>
      <Section title="Tax">
        <Field
          name="defaultTaxRate"
          label="Tax rate for new services"
          extra="Existing services keep their rate."
          required
        >
          <DecimalInput suffix="%" style={{ width: 160 }} />
        </Field>
        <Field name="pricesIncludeTax" valuePropName="checked" style={{ marginBottom: 0 }}>
          <Checkbox>Prices include tax</Checkbox>
        </Field>
      </Section>
    </ApiForm>
  );
}

function MinutesSelect({
  choices,
  ...select
}: SelectProps<number> & { choices: number[] }): ReactNode {
  return (
    <Select
      {...select}
      options={choices.map((value) => ({ value, label: inWords(value) }))}
      // The API may have set a value that is not among the choices.
      labelRender={({ value }) => inWords(Number(value))}
    />
  );
}

function inWords(minutes: number): string {
  if (minutes === 0) return 'None';
  const [unit, size] =
    minutes > 2880 && minutes % 1440 === 0
      ? ['day', 1440]
      : minutes % 60 === 0
        ? ['hour', 60]
        : ['minute', 1];
  return (minutes / size).toLocaleString('en', { style: 'unit', unit, unitDisplay: 'long' });
}
