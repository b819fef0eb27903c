import { AutoComplete, Checkbox, Input, InputNumber, Radio, Select } from 'antd';
import type { ReactNode } from 'react';
import {
  listServiceCategories,
  MODE_NAMES,
  SERVICE_COLOURS,
  type Service,
} from '../../../shared/contract/services.ts';
import { useApi } from '../../lib/use-api.ts';
import { DecimalInput } from '../ui/DecimalInput.tsx';
import { Field, FieldRow, FormHeading } from '../ui/Field.tsx';
import { MoneyInput } from '../ui/MoneyInput.tsx';
import { PractitionersSelect } from './PractitionersSelect.tsx';
import { Swatch } from './Swatch.tsx';

const MODES = Object.entries(MODE_NAMES).map(([value, label]) => ({ value, label }));
const NUMBER = { controls: false, style: { width: '100%' } };

function colourOptions(current: string | undefined): { value: string; label: ReactNode }[] {
  const isOwn = current !== undefined && !SERVICE_COLOURS.some(({ value }) => value === current);
  return [...SERVICE_COLOURS, ...(isOwn ? [{ name: current, value: current }] : [])].map(
    ({ name, value }) => ({
      value,
      label: (
        <>
          <Swatch colour={value} />
          {name}
        </>
      ),
    }),
  );
}

interface Props {
  service?: Service;
  pricesIncludeTax: boolean;
}

export function ServiceFields({ service, pricesIncludeTax }: Props): ReactNode {
  const categories = useApi(listServiceCategories, {}).data?.items ?? [];
  return (
    <>
      <Field name="name" label="Name">
        <Input autoFocus autoComplete="off" />
      </Field>
      <FieldRow>
        <Field name="category" label="Category">
          <AutoComplete
            virtual={false}
            showSearch={{ filterOption: true }}
            options={categories.map((value) => ({ value }))}
          />
        </Field>
        <Field name="colour" label="Colour">
          <Select
            virtual={false}
            placeholder="Automatic"
            options={colourOptions(service?.colour)}
          />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="durationMinutes" label="Duration">
          <InputNumber {...NUMBER} suffix="min" />
        </Field>
        <Field name="capacity" label="Capacity" extra="Above 1 is a class" required>
          <InputNumber {...NUMBER} />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="price" label="Price" extra={pricesIncludeTax ? 'Including tax' : 'Before tax'}>
          <MoneyInput />
        </Field>
        <Field name="taxRate" label="Tax rate" required>
          <DecimalInput {...NUMBER} suffix="%" />
        </Field>
      </FieldRow>
      <Field name="description" label="Description">
        <Input.TextArea autoSize={{ minRows: 2, maxRows: 8 }} />
      </Field>

      <FormHeading>In the diary</FormHeading>
      <FieldRow>
        <Field name="bufferBeforeMinutes" label="Buffer before" required>
          <InputNumber {...NUMBER} suffix="min" />
        </Field>
        <Field name="bufferAfterMinutes" label="Buffer after" required>
          <InputNumber {...NUMBER} suffix="min" />
        </Field>
      </FieldRow>
      <Field
        name="practitionerIds"
        label="Offered by"
        normalize={(ids: string[]) => (ids.length > 0 ? ids : null)}
      >
        <PractitionersSelect
          placeholder={service?.practitionerIds?.length === 0 ? 'Nobody' : 'Every practitioner'}
        />
      </Field>
      <Field name="mode" label="Usually held">
        <Radio.Group aria-label="Usually held" options={MODES} />
      </Field>
      <Field
        name="bookableOnline"
        valuePropName="checked"
        extra="While the manager has online booking on, anyone can see its name, description and price."
      >
        <Checkbox>May be booked online</Checkbox>
      </Field>
      {service && (
        <p className="muted">
          Appointments that are already booked keep their price, length and buffers.
        </p>
      )}
    </>
  );
}
