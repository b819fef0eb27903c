import { PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { listCategories } from '../../../../shared/contract/programme-categories.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useUrlState } from '../../../lib/use-url-state.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { newTemplatePath } from '../paths.ts';
import styles from './categories.module.css';
import { CategoryContents } from './CategoryContents.tsx';
import { CategoryDrawer } from './CategoryDrawer.tsx';
import { CategoryList } from './CategoryList.tsx';

export default function Categories(): ReactNode {
  const navigate = useNavigate();
  const query = useApi(listCategories, {});
  const [address, setAddress] = useUrlState({ category: '' });
  const [isAdding, setAdding] = useState(false);
  const chosen = query.data?.items.find(({ id }) => id === address.category);
  const choose = (category: string): void => setAddress({ category });

  const actions = (
    <>
      <Button onClick={() => setAdding(true)}>New category</Button>
      <Button
        type="primary"
        icon={<PlusOutlined aria-hidden />}
        onClick={() => void navigate(newTemplatePath(chosen?.id))}
      >
        New template
      </Button>
    </>
  );
  return (
    <Page title="Programme categories" actions={actions}>
      <Loaded query={query}>
        {({ items }) => (
          <div className={styles.layout}>
            <CategoryList categories={items} chosenId={chosen?.id ?? ''} onChoose={choose} />
            <CategoryContents key={chosen?.id} category={chosen} />
          </div>
        )}
      </Loaded>
      {isAdding && <CategoryDrawer onAdded={choose} onClose={() => setAdding(false)} />}
    </Page>
  );
}
