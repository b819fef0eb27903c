import type { Exercise } from '../../../../shared/contract/exercises.ts';
import { useStore } from '../../../lib/store.ts';
import { transfers, type Transfer } from './transfers.ts';

export interface VideoStatus {
  words: string;
  /** Only for an upload from this tab. */
  percent?: number;
  failure?: string;
}

export function transferStatus({ state, fraction }: Transfer): VideoStatus {
  const percent = Math.floor(fraction * 100);
  const words = {
    WAITING: 'Waiting its turn',
    SENDING: `Uploading ${percent}%`,
    RECONNECTING: 'Connection lost. It will go on by itself.',
  };
  return { words: words[state], percent };
}

/** How far the exercise's next video has come, if one is on its way. */
export function useVideoStatus({ id, incomingVideo }: Exercise): VideoStatus | undefined {
  const transfer = useStore(transfers).find(({ exerciseId }) => exerciseId === id);
  if (transfer) return transferStatus(transfer);
  if (!incomingVideo) return undefined;
  const words = {
    UPLOADING: 'Upload not finished',
    PROCESSING: 'Preparing the video…',
    FAILED: 'The video was not added',
  };
  return { words: words[incomingVideo.status], failure: incomingVideo.failure ?? undefined };
}
