import { DeleteOutlined, UndoOutlined } from '@ant-design/icons';
import { Button, Checkbox, Flex, Input, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { MARK_LOOKS } from '../../../../shared/body-chart/marks.ts';
import { REGIONS, VIEW_NAMES } from '../../../../shared/body-chart/regions.ts';
import {
  BODY_VIEWS,
  MARK_KINDS,
  NOTE_LIMITS,
  type BodyView,
  type Mark,
  type MarkKind,
} from '../../../../shared/contract/notes.ts';
import type { Point } from '../../../../shared/drawing.ts';
import { randomId } from '../../../lib/random-id.ts';
import styles from './body-chart.module.css';
import { MarkList } from './BodyChart.tsx';
import { BodyFigure, MarkSymbol } from './BodyFigure.tsx';

const PLACES = BODY_VIEWS.flatMap((view) =>
  REGIONS[view].map(({ name, middle }) => {
    const label = `${name} (${VIEW_NAMES[view].toLowerCase()})`;
    return { value: label, label, view, middle };
  }),
);

type Step = (marks: Mark[]) => Mark[];

export function BodyChartInput({
  marks,
  onChange,
}: {
  marks: Mark[];
  onChange: (marks: Mark[]) => void;
}): ReactNode {
  const [kind, setKind] = useState<MarkKind>('PAIN');
  const [drawsLines, setDrawsLines] = useState(false);
  // Steps back, not snapshots: those would also take back a label, or another tab's mark.
  const [stepsBack, setStepsBack] = useState<Step[]>([]);
  const without =
    (id: string): Step =>
    (now) =>
      now.filter((mark) => mark.id !== id);

  function add(view: BodyView, points: Point[]): void {
    if (marks.length >= NOTE_LIMITS.marks)
      return void toast.error(`A chart holds at most ${NOTE_LIMITS.marks} marks.`);
    const id = randomId();
    onChange([...marks, { id, view, kind, points, label: '' }]);
    setStepsBack([...stepsBack, without(id)]);
  }
  function remove(mark: Mark, index: number): void {
    onChange(without(mark.id)(marks));
    setStepsBack([...stepsBack, (now) => [...now.slice(0, index), mark, ...now.slice(index)]]);
  }
  function undo(): void {
    onChange(stepsBack.at(-1)!(marks));
    setStepsBack(stepsBack.slice(0, -1));
  }

  return (
    <Flex vertical gap={8} role="group" aria-label="Body chart">
      <Flex gap={4} wrap>
        {MARK_KINDS.map((each) => (
          <button
            key={each}
            type="button"
            className={styles.kind}
            aria-pressed={each === kind}
            onClick={() => setKind(each)}
          >
            <MarkSymbol kind={each} /> {MARK_LOOKS[each].name}
          </button>
        ))}
      </Flex>
      <Checkbox
        className={styles.byFinger}
        checked={drawsLines}
        onChange={({ target }) => setDrawsLines(target.checked)}
      >
        Draw lines by finger, in place of scrolling
      </Checkbox>
      <div className={styles.views}>
        {BODY_VIEWS.map((view) => (
          <BodyFigure
            key={view}
            view={view}
            marks={marks}
            pen={{ kind, drawsLines, onMark: (points) => add(view, points) }}
          />
        ))}
      </div>
      {marks.length === 0 && (
        <div className="muted">
          Click a spot, or drag to draw. Left and right are the client’s own.
        </div>
      )}
      <Flex gap={8}>
        <Select
          aria-label="Mark a region by name"
          placeholder="Mark a region by name"
          showSearch
          value={null}
          options={PLACES}
          onSelect={(_, { view, middle }) => add(view, [middle])}
          style={{ flex: 1, minWidth: 0 }}
        />
        <Button
          icon={<UndoOutlined aria-hidden />}
          aria-label="Undo mark"
          disabled={stepsBack.length === 0}
          onClick={undo}
        >
          Undo
        </Button>
      </Flex>
      <MarkList marks={marks}>
        {(mark, number) => (
          <Flex gap={4}>
            <Input
              aria-label={`Comment on mark ${number}`}
              placeholder="Comment"
              maxLength={NOTE_LIMITS.markLabel}
              value={mark.label}
              onChange={({ target }) =>
                onChange(
                  marks.map((each) => (each === mark ? { ...mark, label: target.value } : each)),
                )
              }
            />
            <Button
              type="text"
              aria-label={`Remove mark ${number}`}
              icon={<DeleteOutlined aria-hidden />}
              onClick={() => remove(mark, number - 1)}
            />
          </Flex>
        )}
      </MarkList>
    </Flex>
  );
}
