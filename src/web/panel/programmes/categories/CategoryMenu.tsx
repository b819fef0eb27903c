import { MoreOutlined } from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import { useState, type ReactNode } from 'react';
import { updateCategory, type Category } from '../../../../shared/contract/programme-categories.ts';
import { act } from '../../../lib/use-action.ts';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';
import { CategoryDrawer } from './CategoryDrawer.tsx';

interface Props {
  category: Category;
  onUp?: () => void;
  onDown?: () => void;
}

export function CategoryMenu({ category, onUp, onDown }: Props): ReactNode {
  const { id, name, archived, version } = category;
  const [isRenaming, setRenaming] = useState(false);

  function toggleArchived(): void {
    act(updateCategory, { id, archived: !archived, version }).then(
      () =>
        toastWithUndo(archived ? 'Category restored' : 'Category archived', () =>
          act(updateCategory, { id, archived }),
        ),
      // A refusal has had its own toast.
      () => undefined,
    );
  }
  const items = [
    { key: 'rename', label: 'Rename', onClick: () => setRenaming(true) },
    onUp ? { key: 'up', label: 'Move up', onClick: onUp } : null,
    onDown ? { key: 'down', label: 'Move down', onClick: onDown } : null,
    { key: 'archive', label: archived ? 'Restore' : 'Archive', onClick: toggleArchived },
  ];
  return (
    <>
      <Dropdown trigger={['click']} menu={{ items }}>
        <Button type="text" aria-label={`More for ${name}`} icon={<MoreOutlined aria-hidden />} />
      </Dropdown>
      {isRenaming && <CategoryDrawer category={category} onClose={() => setRenaming(false)} />}
    </>
  );
}
