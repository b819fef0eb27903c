import { useState, type ReactNode } from 'react';
import styles from '../library.module.css';

interface Props {
  onDrop: (files: File[]) => void;
  children: ReactNode;
}

/** Takes files that are dropped on any part of a screen. The screen also has a button for that. */
export function DropAnywhere({ onDrop, children }: Props): ReactNode {
  const [isOver, setOver] = useState(false);
  return (
    <div
      className={styles.dropZone}
      data-over={isOver}
      onDragOver={(event) => {
        if (!event.dataTransfer.types.includes('Files')) return;
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        setOver(false);
        if (event.dataTransfer.files.length === 0) return;
        event.preventDefault();
        onDrop([...event.dataTransfer.files]);
      }}
    >
      {children}
    </div>
  );
}
