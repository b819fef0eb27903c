import type { ReactNode } from 'react';
import type { CheckOut } from '../../../../shared/contract/check-out.ts';
import { priceInvoice, sum, type Portion } from '../../../../shared/pricing.ts';
import styles from '../billing.module.css';
import { numberIn } from '../parts/inputs.tsx';
import { Sum, Sums } from '../parts/Sums.tsx';
import type { BasketItem } from './Basket.tsx';

interface Priced {
  lines: { description: string; amount: number }[];
  discount: number;
  /** Only tax that comes on top of the prices. */
  addedTax: number;
  total: number;
}

/** The visit with its products and discount, by the same rounding as the server's. */
export function priceVisit(
  visit: CheckOut,
  basket: BasketItem[],
  discount: Portion | null,
): Priced {
  const { line, due, pricesIncludeTax } = visit;
  if (!line) return { lines: [], discount: 0, addedTax: 0, total: due };
  const products = basket.map(({ product, quantity }) => ({
    description: product.name,
    quantity: numberIn(quantity),
    unitPrice: product.price,
    taxRate: product.taxRate,
  }));
  const { lines, tax, total } = priceInvoice([line, ...products], { pricesIncludeTax, discount });
  return {
    lines: lines.map(({ description, amount, discountAmount }) => ({
      description,
      amount: amount + discountAmount,
    })),
    discount: sum(lines.map(({ discountAmount }) => discountAmount)),
    addedTax: pricesIncludeTax ? 0 : tax,
    total,
  };
}

export function Bill({ priced, fromCredit }: { priced: Priced; fromCredit: number }): ReactNode {
  return (
    <div className={styles.panel}>
      <Sums>
        {priced.lines.map(({ description, amount }, index) => (
          <Sum key={index} name={description} amount={amount} />
        ))}
        <Sum optional name="Discount" amount={-priced.discount} />
        <Sum optional name="Tax" amount={priced.addedTax} />
        <Sum optional name="From credit" amount={-fromCredit} />
        <Sum strong name="To pay" amount={priced.total - fromCredit} />
      </Sums>
    </div>
  );
}
