import { useState, type ReactNode } from 'react';
import type { PortalExercise } from '../../../shared/contract/portal-programmes.ts';
import { Figure } from '../../lib/figure/Figure.tsx';
import { queryClient } from '../api/query-client.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';
import styles from './exercises.module.css';

interface Props {
  exercise: PortalExercise;
  /** The figure works its right side, unless it is mirrored. */
  onLeft?: boolean;
}

/** The video, or else the photos, or else the figure, which also stands in without a network. */
export function ExerciseMedia({ exercise, onLeft = false }: Props): ReactNode {
  const { name, video, pictures, movement } = exercise;
  const address = video?.url ?? pictures[0]?.url;
  const [failedAddress, setFailedAddress] = useState<string>();
  const [playing, setPlaying] = useState(true);
  function fail(): void {
    setFailedAddress(address);
    // The link may only have expired.
    void queryClient.invalidateQueries();
  }

  const hasFailed = address && address === failedAddress;
  if (video && !hasFailed) {
    return (
      <video
        className={styles.video}
        aria-label={name}
        src={video.url}
        poster={video.posterUrl ?? undefined}
        controls
        loop
        playsInline
        preload="metadata"
        onError={fail}
      >
        {video.captionsUrl && (
          <track kind="captions" label="Captions" src={video.captionsUrl} default />
        )}
      </video>
    );
  }
  if (address && !hasFailed) {
    return (
      <div className={styles.photos}>
        {pictures.map(({ id, url }, index) => (
          <img key={id} src={url} alt={`${name}, photo ${index + 1}`} onError={fail} />
        ))}
      </div>
    );
  }
  return (
    <>
      {movement && (
        <div className={styles.figure} data-mirrored={onLeft}>
          <Figure movement={movement} label={name} playing={playing} />
          <button
            type="button"
            aria-label={playing ? 'Pause the figure' : 'Move the figure'}
            onClick={() => setPlaying(!playing)}
          >
            <svg viewBox="0 0 24 24" aria-hidden>
              <path d={playing ? 'M7 5h4v14H7zM13 5h4v14h-4z' : 'M8 5l11 7-11 7z'} />
            </svg>
          </button>
        </div>
      )}
      {hasFailed && (
        <Notice>
          <div className={styles.beside}>
            {video ? 'The video needs' : 'The photos need'} a connection.
            <Button onClick={() => setFailedAddress(undefined)}>Try again</Button>
          </div>
        </Notice>
      )}
    </>
  );
}
