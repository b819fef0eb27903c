import type { ReactNode } from 'react';
import { markInWords } from '../../../../shared/body-chart/marks.ts';
import { BODY_VIEWS, type Mark } from '../../../../shared/contract/notes.ts';
import styles from './body-chart.module.css';
import { BodyFigure, MarkSymbol } from './BodyFigure.tsx';

export function BodyChart({ marks }: { marks: Mark[] }): ReactNode {
  return (
    <div>
      <div className={styles.views}>
        {BODY_VIEWS.map((view) => (
          <BodyFigure key={view} view={view} marks={marks} />
        ))}
      </div>
      <MarkList marks={marks}>{({ label }) => <div className="muted">{label}</div>}</MarkList>
    </div>
  );
}

/** The chart's key, and what a screen reader gets of it. */
export function MarkList({
  marks,
  children,
}: {
  marks: Mark[];
  children: (mark: Mark, number: number) => ReactNode;
}): ReactNode {
  return (
    <ol className={styles.marks} aria-label="Marks">
      {marks.map((mark, index) => (
        <li key={mark.id}>
          <MarkSymbol kind={mark.kind} /> <strong>{index + 1}</strong> {markInWords(mark)}
          {children(mark, index + 1)}
        </li>
      ))}
    </ol>
  );
}
