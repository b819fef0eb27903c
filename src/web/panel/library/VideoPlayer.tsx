import { Alert } from 'antd';
import { useRef, useState, type ReactNode, type RefObject } from 'react';
import type { Video } from '../../../shared/contract/videos.ts';
import { invalidateTopics } from '../../lib/query-client.ts';
import styles from './media.module.css';

interface Props {
  video: Video;
  label: string;
  ref?: RefObject<HTMLVideoElement | null>;
}

/** Keeps its first link, so that a refetch restarts nothing, and takes a new one when that fails. */
export function VideoPlayer({ video, label, ref }: Props): ReactNode {
  const [source, setSource] = useState({ url: video.url, hasFailed: false });
  const position = useRef(0);
  if (source.hasFailed && source.url !== video.url) setSource({ url: video.url, hasFailed: false });

  return (
    <>
      <video
        ref={ref}
        className={styles.player}
        aria-label={label}
        src={source.url}
        poster={video.posterUrl ?? undefined}
        controls
        playsInline
        preload="metadata"
        onLoadedMetadata={({ currentTarget }) => {
          if (position.current > 0) currentTarget.currentTime = position.current;
        }}
        onError={({ currentTarget }) => {
          position.current = currentTarget.currentTime;
          setSource({ ...source, hasFailed: true });
          void invalidateTopics(['library', 'programmes']);
        }}
      >
        {video.captionsUrl && (
          <track
            key={video.captionsUrl}
            kind="captions"
            label="Captions"
            src={video.captionsUrl}
            default
          />
        )}
      </video>
      {source.hasFailed && (
        <Alert
          type="error"
          showIcon
          title="The video could not be played. Reload the page to try again."
        />
      )}
    </>
  );
}
