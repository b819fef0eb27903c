import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { OwnMessage } from '../../../shared/contract/portal-messages.ts';
import type { ApiError } from '../../../shared/errors.ts';
import { fileSize } from '../../lib/file-size.ts';
import { saveLinked } from '../../lib/threads.ts';
import { call } from '../api/call.ts';
import { useFormat } from '../ui/context.ts';
import { Problem } from '../ui/Notice.tsx';
import styles from './messages.module.css';

export function Bubble({ message }: { message: OwnMessage }): ReactNode {
  const { id, text, file, authorName, sentAt } = message;
  const format = useFormat();
  const save = useMutation<void, ApiError>({
    mutationFn: () => call('GET portal/messages/:id/link', { id }).then(saveLinked),
  });
  return (
    <div className={styles.bubble} data-own={authorName === null}>
      <small className="muted">
        {authorName ?? 'You'} · {format.time(sentAt)}
      </small>
      {file && (
        <button type="button" className={styles.file} onClick={() => save.mutate()}>
          {file.previewUrl && <img src={file.previewUrl} alt="" loading="lazy" />}
          {file.name} ({fileSize(file.bytes, format)})
        </button>
      )}
      {text && <p dir="auto">{text}</p>}
      <Problem error={save.error} />
    </div>
  );
}
