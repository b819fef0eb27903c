import { Alert } from 'antd';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '../../../shared/limits.ts';
import { DropZone } from '../ui/DropZone.tsx';
import { useFormat } from '../ui/me.ts';
import styles from './transfer.module.css';

const MOST_MEGABYTES = LIMITS.importBytes / 2 ** 20;

export function FileDrop({ onChoose }: { onChoose: (file: File) => void }): ReactNode {
  const format = useFormat();
  const [isTooLarge, setTooLarge] = useState(false);

  function choose(file: File | undefined): void {
    if (file && file.size > LIMITS.importBytes) setTooLarge(true);
    else if (file) onChoose(file);
  }

  return (
    <>
      <DropZone title="Choose a file, or drop it here" onChoose={([file]) => choose(file)}>
        CSV, Excel (.xlsx) or vCard, from Cliniko, Jane, WriteUpp, an address book or your own
        spreadsheet. Up to {MOST_MEGABYTES} MB and {format.number(LIMITS.importRows)} rows.
      </DropZone>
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
