import { useCallback, type ReactNode } from 'react';
import styles from './media.module.css';

/** A video that is still on this device. */
export function FilePreview({ file }: { file: File }): ReactNode {
  const show = useCallback(
    (video: HTMLVideoElement) => {
      const url = (video.src = URL.createObjectURL(file));
      return () => URL.revokeObjectURL(url);
    },
    [file],
  );
  return (
    <video
      ref={show}
      className={styles.player}
      aria-label="The chosen video"
      controls
      playsInline
    />
  );
}
