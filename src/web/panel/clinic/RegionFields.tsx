import { Alert, Form, Select } from 'antd';
import { getCountries } from 'libphonenumber-js';
import { useMemo, type ReactNode } from 'react';
import type { Clinic } from '../../../shared/contract/clinic.ts';
import { formatFor } from '../../../shared/format.ts';
import { Field, FieldRow } from '../ui/Field.tsx';
import { useToday } from '../ui/use-today.ts';
import { inZone, wallClockInstant } from '../../../shared/time.ts';
import { localeOptions } from './locales.ts';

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
  label: value.replaceAll('_', ' '),
}));
const SEARCH = { optionFilterProp: ['label', 'value'] };

/** Country, zone, currency and locale, with what a change to them would do. */
export function RegionFields({ clinic }: { clinic: Clinic }): ReactNode {
  const timeZone = Form.useWatch<string | undefined>('timeZone');
  const currency = Form.useWatch<string | undefined>('currency');
  const locale = Form.useWatch<string | undefined>('locale');
  const today = useToday();

  const locales = useMemo(() => localeOptions(locale), [locale]);
  const sample = locale && formatFor({ timeZone: 'UTC', locale, currency: currency ?? 'EUR' });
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
          label="Dates and numbers"
          required
          extra={
            sample &&
            `Writes ${sample.date(today)}, ${sample.timeOfDay('14:30')} and ${sample.money(123_450)}.`
          }
        >
          <Select showSearch={SEARCH} options={locales} />
        </Field>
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
