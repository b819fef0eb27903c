import { Checkbox, Modal } from 'antd';
import { Fragment, type ReactNode } from 'react';
import { MARK_NAMES, type Mark } from '../diary/describe.ts';
import type { Prefer } from '../use-preferences.ts';
import { Marks } from '../views/Marks.tsx';
import styles from './toolbar.module.css';

const KEYS = [
  ['N', 'New appointment'],
  ['T', 'Today'],
  ['J K', 'Forward, back'],
  ['D R W M A', 'Day, rooms, week, month, agenda'],
  ['H', 'Hide or show names'],
  ['Tab', 'To a column, then through its appointments'],
  ['← ↑ ↓ →', 'Choose a time, or move the appointment'],
  ['Shift ↑ ↓', 'Make it shorter or longer'],
  ['Enter', 'Book, open, or confirm the move'],
  ['Esc', 'Give up a move or a drag'],
] as const;

interface Props {
  letterKeys: boolean;
  prefer: Prefer;
  onClose: () => void;
}

export function KeysHelp({ letterKeys, prefer, onClose }: Props): ReactNode {
  return (
    <Modal open title="Keys and marks" footer={null} onCancel={onClose}>
      <dl className={styles.keys}>
        {KEYS.map(([keys, effect]) => (
          <Fragment key={keys}>
            <dt>
              {keys.split(' ').map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{effect}</dd>
          </Fragment>
        ))}
      </dl>
      <Checkbox
        checked={letterKeys}
        onChange={({ target }) => prefer({ letterKeys: target.checked })}
      >
        Use the letter keys
      </Checkbox>
      <ul className={styles.legend}>
        {Object.entries(MARK_NAMES).map(([mark, name]) => (
          <li key={mark}>
            <Marks marks={[mark as Mark]} /> {name}
          </li>
        ))}
      </ul>
      <span className="muted">Stripes above or below an appointment are its buffers.</span>
    </Modal>
  );
}
