import { useEffect, useState, type ReactNode } from 'react';
import { useChange } from '../../api/hooks.ts';
import { Button } from '../../ui/Button.tsx';
import { Problem } from '../../ui/Notice.tsx';
import styles from '../exercises.module.css';
import { VideoInput } from './VideoInput.tsx';

interface Props {
  id: string;
  maxBytes: number;
  /** Is sent at once. */
  picked?: File;
}

export function AddVideo({ id, maxBytes, picked }: Props): ReactNode {
  const [sent, setSent] = useState(0);
  const { mutate, isPending, error, variables } = useChange(
    'POST portal/programme-requests/:id/video',
    { onProgress: setSent },
  );
  useEffect(() => {
    if (picked) mutate({ id, file: picked });
  }, [id, picked, mutate]);

  if (isPending) {
    return (
      <label>
        Sending your video. Keep this page open.
        <progress value={sent} style={{ width: '100%', accentColor: 'var(--kh-primary)' }} />
      </label>
    );
  }
  return (
    <>
      <Problem error={error} />
      {error && <Button onClick={() => mutate(variables)}>Send the video again</Button>}
      <details className={styles.folded}>
        <summary>Add a video</summary>
        <VideoInput
          label="Your video"
          maxBytes={maxBytes}
          onChange={(file) => file && mutate({ id, file })}
        />
      </details>
    </>
  );
}
