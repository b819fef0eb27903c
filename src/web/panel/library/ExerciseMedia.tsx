import { ExportOutlined, LockOutlined, PauseOutlined, CaretRightFilled } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode, type RefObject } from 'react';
import type { Exercise } from '../../../shared/contract/exercises.ts';
import type { Movement } from '../../../shared/figure/index.ts';
import { Figure } from '../../lib/figure/Figure.tsx';
import styles from './media.module.css';
import { VideoPlayer } from './VideoPlayer.tsx';
import { VideoStatusLine } from './VideoStatusLine.tsx';

interface Props {
  exercise: Exercise;
  playerRef?: RefObject<HTMLVideoElement | null>;
}

/** All that shows how an exercise is done. The figure stands in until there is a video or a photo. */
export function ExerciseMedia({ exercise, playerRef }: Props): ReactNode {
  const { name, video, pictures, movement, link, withheld } = exercise;
  if (withheld) {
    return (
      <div className="muted">
        <LockOutlined aria-hidden /> This exercise is private. Only practitioners see it.
      </div>
    );
  }

  return (
    <div className={styles.media}>
      <VideoStatusLine exercise={exercise} />
      {video && <VideoPlayer key={video.id} ref={playerRef} video={video} label={name} />}
      {!video && pictures.length === 0 && movement && (
        <MovingFigure movement={movement} label={name} />
      )}
      {pictures.length > 0 && (
        <div className={styles.pictures}>
          {pictures.map(({ id, url }, index) => (
            <img key={id} src={url} alt={`${name}, photo ${index + 1} of ${pictures.length}`} />
          ))}
        </div>
      )}
      {link && (
        <a className={styles.link} href={link} target="_blank" rel="noopener noreferrer">
          <ExportOutlined aria-hidden /> Open on {new URL(link).hostname.replace(/^www\./, '')}
          <span className="visually-hidden"> (in a new tab)</span>
        </a>
      )}
    </div>
  );
}

function MovingFigure({ movement, label }: { movement: Movement; label: string }): ReactNode {
  const [playing, setPlaying] = useState(true);
  return (
    <div className={styles.figure}>
      <Figure movement={movement} label={label} playing={playing} />
      <Button
        shape="circle"
        aria-label={playing ? 'Pause the figure' : 'Move the figure'}
        icon={playing ? <PauseOutlined aria-hidden /> : <CaretRightFilled aria-hidden />}
        onClick={() => setPlaying(!playing)}
      />
    </div>
  );
}
