import type { ReactNode } from 'react';
import {
  createCategory,
  updateCategory,
  type Category,
} from '../../../../shared/contract/programme-categories.ts';
import { Field } from '../../ui/Field.tsx';
import { FormDrawer } from '../../ui/FormDrawer.tsx';

interface Props {
  /** Without one, a category is added. */
  category?: Category;
  onAdded?: (id: string) => void;
  onClose: () => void;
}

export function CategoryDrawer({ category, onAdded, onClose }: Props): ReactNode {
  const name = <Field name="name" label="Name" required />;
  return category ? (
    <FormDrawer
      title="Rename category"
      endpoint={updateCategory}
      record={category}
      onClose={onClose}
    >
      {name}
    </FormDrawer>
  ) : (
    <FormDrawer
      title="New category"
      submitLabel="Add category"
      endpoint={createCategory}
      onDone={({ id }) => onAdded?.(id)}
      onClose={onClose}
    >
      {name}
    </FormDrawer>
  );
}
