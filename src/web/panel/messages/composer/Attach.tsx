import { CloseOutlined, PaperClipOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useRef, type ReactNode } from 'react';
import { LARGEST_FILE } from '../../../lib/threads.ts';
import styles from './composer.module.css';

interface Props {
  file: File | undefined;
  onChange: (file?: File) => void;
}

export function Attach({ file, onChange }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  if (file)
    return (
      <Button aria-label={`Remove ${file.name}`} onClick={() => onChange()}>
        <span className={styles.fileName}>{file.name}</span>
        <CloseOutlined aria-hidden />
      </Button>
    );
  return (
    <>
      <input
        ref={input}
        type="file"
        style={{ display: 'none' }}
        onChange={({ target }) => onChange(target.files?.[0])}
      />
      <Button
        title={`One file of up to ${LARGEST_FILE}`}
        icon={<PaperClipOutlined aria-hidden />}
        onClick={() => input.current?.click()}
      >
        Attach
      </Button>
    </>
  );
}
