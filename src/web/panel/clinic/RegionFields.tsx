import { Alert, Form, Select } from 'antd';
import { getCountries } from 'libphonenumber-js';
import type { ReactNode } from 'react';
import { updateClinic, type Clinic } from '../../../shared/contract/clinic.ts';
import { formatFor } from '../../../shared/format.ts';
import { Field, FieldRow } from '../ui/Field.tsx';
import { useToday } from '../ui/use-today.ts';
import { inZone, wallClockInstant } from '../../../shared/time.ts';

function named(type: 'region' | 'currency', codes: string[]): { value: string; label: string }[] {
  const names = new Intl.DisplayNames('en', { type });
  return codes
    .map((value) => ({ value, label: `${names.of(value)} (${value})` }))
    .sort((a, b) => a.label.localeCompare(b.label));
}
const COUNTRIES = named('region', getCountries());
const CURRENCIES = named('currency', Intl.supportedValuesOf('currency'));
const ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone')].map((value) => ({
  value,
  label: value,
}));
const SEARCH = { optionFilterProp: 'label' };

/** Country, zone, currency and locale, with what a change to them would do. */
export function RegionFields({ clinic }: { clinic: Clinic }): ReactNode {
  const timeZone = Form.useWatch<string | undefined>('timeZone');
  const currency = Form.useWatch<string | undefined>('currency');
  const locale = Form.useWatch<string | undefined>('locale');
  const today = useToday();

  const { data } = updateClinic.input.safeParse({ locale });
  const sample =
    data?.locale &&
    formatFor({ ...clinic, timeZone: 'UTC', locale: data.locale, currency: currency ?? 'EUR' });
  const nineOClock = (from: string, to: string): string =>
    inZone(wallClockInstant(today, '09:00', from), to)
      .toPlainTime()
      .toString({ smallestUnit: 'minute' });

  return (
    <>
      <FieldRow>
        <Field name="country" label="Country" required>
          <Select showSearch={SEARCH} options={COUNTRIES} />
        </Field>
        <Field name="timeZone" label="Time zone" required>
          <Select showSearch={SEARCH} options={ZONES} />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="currency" label="Currency" required>
          <Select showSearch={SEARCH} options={CURRENCIES} />
        </Field>
        <Field
          name="locale"
          label="Locale"
          required
          extra={
            sample
              ? `Writes ${sample.date(today)}, ${sample.timeOfDay('14:30')} and ${sample.money(123_450)}.`
              : 'A language and a country, such as en-GB or de-CH.'
          }
        />
      </FieldRow>
      {clinic.timeZone && timeZone && timeZone !== clinic.timeZone && (
        <Warning title="Appointments and time off keep their moment, not their clock time.">
          One at 09:00 today would show at {nineOClock(clinic.timeZone, timeZone)}. Weekly hours
          stay as they are written.
        </Warning>
      )}
      {clinic.currency && currency && currency !== clinic.currency && (
        <Warning title="Prices are not converted.">
          A service at 50 {clinic.currency} would cost 50 {currency}. Once an appointment has been
          booked at a price, the currency cannot change.
        </Warning>
      )}
    </>
  );
}

function Warning({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Alert
      type="warning"
      showIcon
      title={title}
      description={children}
      style={{ marginBottom: 16 }}
    />
  );
}
