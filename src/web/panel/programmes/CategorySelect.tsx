import { Select } from 'antd';
import type { ReactNode } from 'react';
import { listCategories } from '../../../shared/contract/programme-categories.ts';
import { useApi } from '../../lib/use-api.ts';

interface Props {
  id?: string;
  value?: string | null;
  onChange?: (categoryId: string | null) => void;
}

/** Offers an archived category only to what is in it already. */
export function CategorySelect({ id, value, onChange }: Props): ReactNode {
  const categories = useApi(listCategories, {}).data?.items;
  const options = (categories ?? [])
    .filter((category) => !category.archived || category.id === value)
    .map((category) => ({ value: category.id, label: category.name }));
  return (
    <Select
      id={id}
      allowClear
      virtual={false}
      placeholder="None"
      showSearch={{ optionFilterProp: 'label' }}
      options={options}
      value={categories ? value : undefined}
      onChange={(chosen) => onChange?.(chosen ?? null)}
    />
  );
}
