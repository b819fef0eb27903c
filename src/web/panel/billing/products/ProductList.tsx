import { PlusOutlined } from '@ant-design/icons';
import { Button, Segmented, type TableColumnsType } from 'antd';
import { useState, type ReactNode } from 'react';
import { listProducts, updateProduct, type Product } from '../../../../shared/contract/products.ts';
import { useUrlState } from '../../../lib/use-url-state.ts';
import { ArchiveButton } from '../../ui/ArchiveButton.tsx';
import { DataList } from '../../ui/DataList.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { useFormat } from '../../ui/me.ts';
import { RowButton } from '../../ui/RowButton.tsx';
import { useList } from '../../ui/use-list.ts';
import { optionsOf } from '../../ui/options-of.ts';
import { BooksPage } from '../parts/BooksPage.tsx';
import { amountColumn } from '../parts/columns.tsx';
import { ProductDrawer } from './ProductDrawer.tsx';

const SHOWN = optionsOf({ current: 'On sale', archived: 'Archived' });

export default function ProductList(): ReactNode {
  const format = useFormat();
  const [{ show }, setFilters] = useUrlState({ show: 'current' });
  const list = useList(listProducts, { archived: show === 'archived' }, 50);
  const [editing, setEditing] = useState<Product | 'new'>();
  const opened =
    editing === 'new'
      ? undefined
      : (list.query.data?.items.find(({ id }) => id === editing?.id) ?? editing);

  const columns: TableColumnsType<Product> = [
    {
      title: 'Name',
      render: (_value, product) => (
        <RowButton onClick={() => setEditing(product)}>{product.name}</RowButton>
      ),
    },
    {
      title: 'Tax',
      align: 'end',
      responsive: ['sm'],
      render: (_value, { taxRate }) => `${format.number(taxRate)}%`,
    },
    amountColumn('Price', ({ price }) => price),
    {
      title: <span className="visually-hidden">Actions</span>,
      align: 'end',
      width: 110,
      render: (_value, product) => (
        <ArchiveButton size="small" thing="Product" record={product} endpoint={updateProduct} />
      ),
    },
  ];
  const add = (
    <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setEditing('new')}>
      New product
    </Button>
  );

  return (
    <BooksPage title="Products" actions={add}>
      <DataList
        list={list}
        columns={columns}
        searchLabel="Search products"
        filters={
          <Segmented
            aria-label="Show"
            options={SHOWN}
            value={show}
            onChange={(show) => setFilters({ show })}
          />
        }
        empty={
          show === 'archived' ? (
            <EmptyState title="No archived products">
              An archived product is no longer sold, and stays on its invoices.
            </EmptyState>
          ) : (
            <EmptyState title="No products yet" actions={add}>
              A product is something that you sell at the desk, such as a resistance band or tape.
            </EmptyState>
          )
        }
        onOpen={setEditing}
      />
      {editing && <ProductDrawer product={opened} onClose={() => setEditing(undefined)} />}
    </BooksPage>
  );
}
