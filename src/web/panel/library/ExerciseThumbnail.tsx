import {
  CaretRightFilled,
  FileTextOutlined,
  LinkOutlined,
  LockOutlined,
  VideoCameraOutlined,
} from '@ant-design/icons';
import type { ReactNode } from 'react';
import type { Exercise } from '../../../shared/contract/exercises.ts';
import { minutesAndSeconds } from '../../../shared/words.ts';
import { Figure } from '../../lib/figure/Figure.tsx';
import styles from './media.module.css';
import { useVideoStatus } from './uploads/use-video-status.ts';

interface Props {
  exercise: Exercise;
  /** Whether a figure moves. A list of them that all move is tiring. */
  playing?: boolean;
}

/** A 4:3 picture as wide as its parent. It is decoration: the exercise's name goes beside it. */
export function ExerciseThumbnail({ exercise, playing = false }: Props): ReactNode {
  const { name, video, pictures, movement } = exercise;
  const status = useVideoStatus(exercise);
  const still = video?.posterUrl ?? pictures[0]?.url;

  function picture(): ReactNode {
    if (still) return <img src={still} alt="" loading="lazy" draggable={false} />;
    if (movement) return <Figure movement={movement} label={name} playing={playing} />;
    if (exercise.withheld) return <LockOutlined />;
    if (video || status) return <VideoCameraOutlined />;
    return exercise.link ? <LinkOutlined /> : <FileTextOutlined />;
  }

  return (
    <div className={styles.thumbnail} aria-hidden>
      {picture()}
      {video && (
        <span className={styles.duration}>
          <CaretRightFilled /> <span>{minutesAndSeconds(video.seconds)}</span>
        </span>
      )}
      {status?.percent !== undefined && (
        <span className={styles.progress} style={{ width: `${status.percent}%` }} />
      )}
    </div>
  );
}
