import { HolderOutlined } from '@ant-design/icons';
import {
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
  type Announcements,
  type UniqueIdentifier,
} from '@dnd-kit/core';
import {
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import type { ReactNode } from 'react';
import styles from './programmes.module.css';

interface Item {
  id: string;
  name: string;
}

interface Props<Each> {
  label: string;
  items: Each[];
  onMove: (from: number, to: number) => void;
  /** `handle` is what the item is dragged by, or moved with Space and the arrow keys. */
  children: (item: Each, handle: ReactNode, index: number) => ReactNode;
}

export function SortableList<Each extends Item>(props: Props<Each>): ReactNode {
  const { label, items, onMove, children } = props;
  const sensors = useSensors(
    useSensor(PointerSensor, { activationConstraint: { distance: 4 } }),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates }),
  );
  const indexOf = (id: UniqueIdentifier): number => items.findIndex((item) => item.id === id);
  const place = (id: UniqueIdentifier): string => `place ${indexOf(id) + 1} of ${items.length}`;
  const announcements: Announcements = {
    onDragStart: ({ active }) => `Picked up from ${place(active.id)}`,
    onDragOver: ({ over }) => (over ? `Over ${place(over.id)}` : undefined),
    onDragEnd: ({ over }) => (over ? `Dropped at ${place(over.id)}` : 'Left where it was'),
    onDragCancel: () => 'Left where it was',
  };

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{ announcements }}
      onDragEnd={({ active, over }) => {
        if (over && over.id !== active.id) onMove(indexOf(active.id), indexOf(over.id));
      }}
    >
      <SortableContext items={items} strategy={verticalListSortingStrategy}>
        <ol className={styles.plainList} aria-label={label}>
          {items.map((item, index) => (
            <Sortable key={item.id} item={item}>
              {(handle) => children(item, handle, index)}
            </Sortable>
          ))}
        </ol>
      </SortableContext>
    </DndContext>
  );
}

function Sortable(props: { item: Item; children: (handle: ReactNode) => ReactNode }): ReactNode {
  const { item, children } = props;
  const {
    setNodeRef,
    setActivatorNodeRef,
    attributes,
    listeners,
    transform,
    transition,
    isDragging,
  } = useSortable({ id: item.id });
  return (
    <li
      ref={setNodeRef}
      className={styles.sortable}
      data-dragging={isDragging}
      style={{ transform: transform ? `translateY(${transform.y}px)` : undefined, transition }}
    >
      {children(
        <button
          ref={setActivatorNodeRef}
          type="button"
          className={styles.handle}
          aria-label={`Move ${item.name}`}
          {...attributes}
          {...listeners}
        >
          <HolderOutlined aria-hidden />
        </button>,
      )}
    </li>
  );
}
