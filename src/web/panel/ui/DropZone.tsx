import { FileAddOutlined } from '@ant-design/icons';
import { useState, type ReactNode } from 'react';
import styles from './drop-zone.module.css';

interface Props {
  title: string;
  /** What is taken, and up to what size. */
  children: ReactNode;
  multiple?: boolean;
  accept?: string;
  /** Above a list, where it should leave the room to that. */
  compact?: boolean;
  onChoose: (files: File[]) => void;
}

export function DropZone({ title, children, compact, onChoose, ...input }: Props): ReactNode {
  const [isOver, setOver] = useState(false);
  return (
    <label className={styles.drop} data-over={isOver} style={compact ? { padding: 16 } : undefined}>
      <FileAddOutlined aria-hidden />
      <strong>{title}</strong>
      <span>{children}</span>
      {/* The input covers the whole area, so clicking, dropping and the keyboard are all its own. */}
      <input
        {...input}
        type="file"
        onChange={({ target }) => {
          setOver(false);
          if (target.files?.length) onChoose([...target.files]);
          // Or the same file could not be chosen again.
          target.value = '';
        }}
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
      />
    </label>
  );
}
