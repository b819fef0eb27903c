import { Select, type SelectProps } from 'antd';
import type { ReactNode } from 'react';
import { listTags } from '../../../shared/contract/clients.ts';
import { useApi } from '../../lib/use-api.ts';

export function useTagOptions(): { value: string; label: string }[] {
  return (useApi(listTags, {}).data?.items ?? []).map(({ name }) => ({ value: name, label: name }));
}

/** Offers the tags in use, and takes new ones. */
export function TagSelect(select: SelectProps<string[]>): ReactNode {
  return (
    <Select
      {...select}
      mode="tags"
      virtual={false}
      tokenSeparators={[',', ';']}
      notFoundContent={null}
      placeholder="Choose, or type a new one"
      options={useTagOptions()}
    />
  );
}
