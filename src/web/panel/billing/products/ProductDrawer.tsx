import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { readClinic } from '../../../../shared/contract/clinic.ts';
import type { Endpoint } from '../../../../shared/contract/endpoint.ts';
import {
  createProduct,
  updateProduct,
  type Product,
} from '../../../../shared/contract/products.ts';
import { useApi } from '../../../lib/use-api.ts';
import { Field, FieldRow } from '../../ui/Field.tsx';
import { FormDrawer } from '../../ui/FormDrawer.tsx';
import { MoneyInput } from '../../ui/MoneyInput.tsx';
import { NumberInput } from '../parts/inputs.tsx';

export function ProductDrawer({
  product,
  onClose,
}: {
  product?: Product;
  onClose: () => void;
}): ReactNode {
  const clinic = useApi(readClinic, {}).data;
  if (!clinic) return null;
  const form = product
    ? { title: 'Edit product', endpoint: updateProduct, record: product }
    : {
        title: 'New product',
        submitLabel: 'Add product',
        endpoint: createProduct,
        initialValues: { taxRate: clinic.defaultTaxRate },
      };
  return (
    <FormDrawer<Endpoint> {...form} onDone={() => toast.success('Product saved')} onClose={onClose}>
      <Field name="name" label="Name" required />
      <FieldRow>
        <Field
          name="price"
          label="Price"
          extra={clinic.pricesIncludeTax ? 'Including tax' : 'Before tax'}
          required
        >
          <MoneyInput />
        </Field>
        <Field name="taxRate" label="Tax rate" required>
          <NumberInput suffix="%" />
        </Field>
      </FieldRow>
    </FormDrawer>
  );
}
