import { Alert } from 'antd';
import { useState, type ReactNode } from 'react';
import { IMPORT_LIMITS, type ImportKind } from '../../../shared/import-kinds.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { DropZone } from '../ui/DropZone.tsx';
import { useFormat } from '../ui/me.ts';
import { KINDS } from './kinds.ts';
import styles from './transfer.module.css';

const LIST = { bytes: LIMITS.importBytes, count: LIMITS.importRows, of: 'rows' };
const ARCHIVE = {
  bytes: IMPORT_LIMITS.archiveBytes,
  count: IMPORT_LIMITS.archiveFiles,
  of: 'files',
};

interface Props {
  kind: ImportKind;
  onChoose: (file: File) => void;
}

export function FileDrop({ kind, onChoose }: Props): ReactNode {
  const format = useFormat();
  const [isTooLarge, setTooLarge] = useState(false);
  const most = kind === 'attachments' ? ARCHIVE : LIST;
  const size = most.bytes < 2 ** 30 ? `${most.bytes / 2 ** 20} MB` : `${most.bytes / 2 ** 30} GB`;

  function choose(file: File | undefined): void {
    if (file && file.size > most.bytes) setTooLarge(true);
    else if (file) onChoose(file);
  }

  return (
    <>
      <DropZone title="Choose a file, or drop it here" onChoose={([file]) => choose(file)}>
        {KINDS[kind].files} Up to {size} and {format.number(most.count)} {most.of}.
      </DropZone>
      {isTooLarge && (
        <Alert
          className={styles.notice}
          type="error"
          showIcon
          title={`That file is larger than ${size}. Split it, and import each part.`}
        />
      )}
    </>
  );
}
