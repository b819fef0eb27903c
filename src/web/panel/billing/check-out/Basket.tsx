import { Flex } from 'antd';
import type { ReactNode } from 'react';
import type { Product } from '../../../../shared/contract/products.ts';
import { NumberInput, type Typed } from '../parts/inputs.tsx';
import { ProductSelect } from '../parts/ProductSelect.tsx';
import { RemoveButton } from '../parts/RemoveButton.tsx';

export interface BasketItem {
  product: Product;
  quantity: Typed<number>;
}

export function basketProblem(items: BasketItem[]): string | undefined {
  const wrong = items.find(({ quantity }) => typeof quantity !== 'number' || quantity <= 0);
  return wrong && `Enter how many of ${wrong.product.name}`;
}

/** The products that a client takes along. */
export function Basket(props: {
  value?: BasketItem[];
  onChange?: (items: BasketItem[]) => void;
}): ReactNode {
  const { value: items = [], onChange } = props;
  function add(product: Product): void {
    const index = items.findIndex((item) => item.product.id === product.id);
    const quantity = (Number(items[index]?.quantity) || 0) + 1;
    onChange?.(
      index < 0 ? [...items, { product, quantity }] : items.with(index, { product, quantity }),
    );
  }
  return (
    <Flex vertical gap={8}>
      {items.map(({ product, quantity }, index) => (
        <Flex key={product.id} gap={8} align="center">
          <span style={{ flex: 1 }}>{product.name}</span>
          <NumberInput
            aria-label={`Quantity of ${product.name}`}
            style={{ width: 64 }}
            value={quantity}
            onChange={(typed) => onChange?.(items.with(index, { product, quantity: typed }))}
          />
          <RemoveButton name={product.name} onClick={() => onChange?.(items.toSpliced(index, 1))} />
        </Flex>
      ))}
      <Flex>
        <ProductSelect onPick={add} />
      </Flex>
    </Flex>
  );
}
