import { Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import styles from './builder.module.css';
import { ExerciseFinder } from './ExerciseFinder.tsx';
import { ProgrammeFinder } from './ProgrammeFinder.tsx';
import type { PaneProps } from './use-draft.ts';

const SOURCES = ['Exercises', 'Templates', 'Earlier'];

/** The side of the builder that things are added from. */
export function Finder(pane: PaneProps): ReactNode {
  const [source, setSource] = useState('Exercises');
  return (
    <section className={styles.finder} aria-label="Add to the programme">
      <Segmented
        block
        aria-label="Add from"
        options={pane.clientId ? SOURCES : SOURCES.slice(0, 2)}
        value={source}
        onChange={setSource}
      />
      {source === 'Exercises' ? (
        <ExerciseFinder {...pane} />
      ) : (
        <ProgrammeFinder key={source} {...pane} templates={source === 'Templates'} />
      )}
    </section>
  );
}
