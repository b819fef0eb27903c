import { FileAddOutlined } from '@ant-design/icons';
import { Alert } from 'antd';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '../../../shared/limits.ts';
import { useFormat } from '../ui/me.ts';
import styles from './transfer.module.css';

const MOST_MEGABYTES = LIMITS.importBytes / 2 ** 20;

export function FileDrop({ onChoose }: { onChoose: (file: File) => void }): ReactNode {
  const format = useFormat();
  const [isOver, setOver] = useState(false);
  const [isTooLarge, setTooLarge] = useState(false);

  function choose(file: File | undefined): void {
    setOver(false);
    if (file && file.size > LIMITS.importBytes) setTooLarge(true);
    else if (file) onChoose(file);
  }

  return (
    <>
      {/* The input covers the whole area, so clicking, dropping and the keyboard are all its own. */}
      <label className={styles.drop} data-over={isOver}>
        <FileAddOutlined aria-hidden />
        <strong>Choose a file, or drop it here</strong>
        <span>
          CSV, Excel (.xlsx) or vCard, from Cliniko, Jane, WriteUpp, an address book or your own
          spreadsheet. Up to {MOST_MEGABYTES} MB and {format.number(LIMITS.importRows)} rows.
        </span>
        <input
          type="file"
          onChange={({ target }) => choose(target.files?.[0])}
          onDragEnter={() => setOver(true)}
          onDragLeave={() => setOver(false)}
        />
      </label>
      {isTooLarge && (
        <Alert
          className={styles.notice}
          type="error"
          showIcon
          title={`That file is larger than ${MOST_MEGABYTES} MB. Split it, and import each part.`}
        />
      )}
    </>
  );
}
