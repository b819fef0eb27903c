import { arrayMove } from '@dnd-kit/sortable';
import type { ReactNode } from 'react';
import { MODEL_WRITTEN } from '../../../../shared/contract/exercises.ts';
import type { Prescription } from '../../../../shared/contract/programmes.ts';
import { Section } from '../../ui/Section.tsx';
import { StatusTag } from '../../ui/StatusTag.tsx';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';
import { SortableList } from '../SortableList.tsx';
import { withExercises, type Prescribed } from '../with-exercises.ts';
import { withinLimit } from './edits.ts';
import { PrescribedRow } from './PrescribedRow.tsx';
import { Suggestions } from './Suggestions.tsx';
import type { PaneProps } from './use-draft.ts';

export function PrescribedList(pane: PaneProps): ReactNode {
  const { draft, library, change } = pane.editing;
  const items = withExercises(draft.exercises, library);
  const edit = (next: (exercises: Prescription[]) => Prescription[]): void =>
    change(({ exercises }) => ({ exercises: next(exercises) }));
  const move = (from: number, to: number): void => edit((all) => arrayMove(all, from, to));
  const insert = (index: number, added: Prescription): void =>
    edit((all) => withinLimit([...all.slice(0, index), added, ...all.slice(index)]));

  function remove({ name, prescription }: Prescribed, index: number): void {
    edit((all) => all.filter((_, at) => at !== index));
    toastWithUndo(`Removed ${name}`, () => Promise.resolve(insert(index, prescription)));
  }

  function shareDays({ weekdays, timesPerDay }: Prescription): void {
    edit((all) => all.map((each) => ({ ...each, weekdays, timesPerDay })));
  }

  const isModelWritten = items.some(({ exercise }) => exercise.modelWritten);
  return (
    <Section title="Exercises" actions={isModelWritten && <StatusTag>{MODEL_WRITTEN}</StatusTag>}>
      {items.length === 0 && <Suggestions {...pane} />}
      <SortableList label="Exercises in the programme" items={items} onMove={move}>
        {(item, handle, index) => (
          <PrescribedRow
            item={item}
            handle={handle}
            onChange={(changed) =>
              edit((all) => all.map((each, at) => (at === index ? changed : each)))
            }
            onRemove={() => remove(item, index)}
            onRepeat={() => insert(index + 1, item.prescription)}
            onShareDays={() => shareDays(item.prescription)}
            onUp={index > 0 ? () => move(index, index - 1) : undefined}
            onDown={index < items.length - 1 ? () => move(index, index + 1) : undefined}
          />
        )}
      </SortableList>
    </Section>
  );
}
