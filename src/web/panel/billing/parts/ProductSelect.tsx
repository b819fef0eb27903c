import { Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { listProducts, type Product } from '../../../../shared/contract/products.ts';
import { dotted } from '../../../../shared/words.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useDebounced } from '../../../lib/use-debounced.ts';
import { useFormat } from '../../ui/me.ts';

/** Hands over the product that is picked, and is then ready for the next. */
export function ProductSelect({ onPick }: { onPick: (product: Product) => void }): ReactNode {
  const format = useFormat();
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim().slice(0, 200)) || undefined;
  const products = useApi(listProducts, { search }, { keepPrevious: true }).data?.items ?? [];
  return (
    <Select<string | null, { value: string; label: string; product: Product }>
      aria-label="Add a product"
      placeholder="Add a product"
      virtual={false}
      popupMatchSelectWidth={320}
      style={{ flex: '1 1 180px' }}
      value={null}
      showSearch={{ filterOption: false, searchValue: typed, onSearch: setTyped }}
      options={products.map((product) => ({
        value: product.id,
        label: dotted(product.name, format.money(product.price)),
        product,
      }))}
      notFoundContent={<span className="muted">No products</span>}
      onSelect={(_id, { product }) => onPick(product)}
    />
  );
}
