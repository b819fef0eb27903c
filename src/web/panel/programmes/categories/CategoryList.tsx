import { arrayMove } from '@dnd-kit/sortable';
import { useState, type ReactNode } from 'react';
import {
  orderCategories,
  type Category,
} from '../../../../shared/contract/programme-categories.ts';
import { counted, dotted } from '../../../../shared/words.ts';
import { useAction } from '../../../lib/use-action.ts';
import { FormHeading } from '../../ui/Field.tsx';
import { SortableList } from '../SortableList.tsx';
import styles from './categories.module.css';
import { CategoryMenu } from './CategoryMenu.tsx';

interface Props {
  categories: Category[];
  /** Empty for all templates. */
  chosenId: string;
  onChoose: (id: string) => void;
}

export function CategoryList({ categories, chosenId, onChoose }: Props): ReactNode {
  const order = useAction(orderCategories);
  // A dropped category stays where it was put while the server's list is on its way.
  const [moved, setMoved] = useState<{ from: Category[]; to: Category[] }>();
  const current =
    moved?.from === categories ? moved.to : categories.filter(({ archived }) => !archived);
  const archived = categories.filter((category) => category.archived);

  function move(from: number, to: number): void {
    const reordered = arrayMove(current, from, to);
    setMoved({ from: categories, to: reordered });
    order.mutate({ ids: reordered.map(({ id }) => id) }, { onError: () => setMoved(undefined) });
  }

  const choice = (id: string, name: string, detail?: string): ReactNode => (
    <button
      type="button"
      className={styles.choice}
      aria-current={id === chosenId}
      onClick={() => onChoose(id)}
    >
      <strong>{name}</strong>
      <small className="muted">{detail}</small>
    </button>
  );
  const named = ({ id, name, templateCount, programmeCount }: Category): ReactNode =>
    choice(
      id,
      name,
      dotted(counted(templateCount, 'template'), counted(programmeCount, 'programme')),
    );

  return (
    <nav className={styles.list} aria-label="Categories">
      <div className={styles.row}>{choice('', 'All templates')}</div>
      <SortableList label="In use" items={current} onMove={move}>
        {(category, handle, index) => (
          <div className={styles.row}>
            {handle}
            {named(category)}
            <CategoryMenu
              category={category}
              onUp={index > 0 ? () => move(index, index - 1) : undefined}
              onDown={index < current.length - 1 ? () => move(index, index + 1) : undefined}
            />
          </div>
        )}
      </SortableList>
      {archived.length > 0 && (
        <div className={styles.archived}>
          <FormHeading>Archived</FormHeading>
        </div>
      )}
      {archived.map((category) => (
        <div key={category.id} className={styles.row}>
          {named(category)}
          <CategoryMenu category={category} />
        </div>
      ))}
    </nav>
  );
}
