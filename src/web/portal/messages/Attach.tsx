import { useRef, useState, type ReactNode } from 'react';
import { MESSAGE_LIMITS } from '../../../shared/message-limits.ts';
import { LARGEST_FILE } from '../../lib/threads.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';
import styles from './messages.module.css';

interface Props {
  file: File | undefined;
  onChange: (file?: File) => void;
}

export function Attach({ file, onChange }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [isTooLarge, setTooLarge] = useState(false);
  function pick(picker: HTMLInputElement): void {
    const picked = picker.files?.[0];
    const isOver = (picked?.size ?? 0) > MESSAGE_LIMITS.fileBytes;
    setTooLarge(isOver);
    if (!isOver) onChange(picked);
    picker.value = '';
  }

  if (file)
    return (
      <div className={styles.attached}>
        {file.name}
        <Button look="quiet" onClick={() => onChange()}>
          Remove
        </Button>
      </div>
    );
  return (
    <>
      <input
        ref={input}
        type="file"
        accept="image/*,video/*,application/pdf"
        hidden
        onChange={({ target }) => pick(target)}
      />
      <Button onClick={() => input.current?.click()}>Add a photo, video or PDF</Button>
      {isTooLarge && (
        <Notice tone="danger">
          That file is larger than {LARGEST_FILE}. Choose a smaller one.
        </Notice>
      )}
    </>
  );
}
