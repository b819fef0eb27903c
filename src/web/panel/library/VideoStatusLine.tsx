import { Alert } from 'antd';
import type { ReactNode } from 'react';
import type { Exercise } from '../../../shared/contract/exercises.ts';
import { useVideoStatus } from './uploads/use-video-status.ts';

/** Says that a video is on its way, or why it was not added. Otherwise it shows nothing. */
export function VideoStatusLine({ exercise }: { exercise: Exercise }): ReactNode {
  const status = useVideoStatus(exercise);
  if (!status) return null;
  const { words, failure } = status;
  return (
    <Alert
      role={failure ? 'alert' : 'note'}
      type={failure ? 'error' : 'info'}
      showIcon
      title={words}
      description={failure}
    />
  );
}
