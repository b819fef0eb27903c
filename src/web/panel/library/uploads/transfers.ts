import toast from 'react-hot-toast';
import { deleteExercise } from '../../../../shared/contract/exercises.ts';
import { removeVideo } from '../../../../shared/contract/videos.ts';
import { invalidateTopics } from '../../../lib/query-client.ts';
import { session } from '../../../lib/session.ts';
import { createStore } from '../../../lib/store.ts';
import { act } from '../../../lib/use-action.ts';

const AT_ONCE = 2;

/** A video on its way from this tab. It goes on while the user moves between screens. */
export interface Transfer {
  exerciseId: string;
  file: File;
  state: 'WAITING' | 'SENDING' | 'RECONNECTING';
  fraction: number;
  uploadId?: string;
  /** The exercise was made only to hold this file, and so goes if the upload is cancelled. */
  ownsExercise?: boolean;
  stop?: () => void;
}

export const transfers = createStore<Transfer[]>([]);

const find = (id: string): Transfer | undefined =>
  transfers.get().find(({ exerciseId }) => exerciseId === id);

function update(id: string, changes: Partial<Transfer>): void {
  transfers.set(
    transfers.get().map((one) => (one.exerciseId === id ? { ...one, ...changes } : one)),
  );
}

function end(id: string): void {
  find(id)?.stop?.();
  transfers.set(transfers.get().filter(({ exerciseId }) => exerciseId !== id));
  void startNext();
}

export function queueVideo(
  transfer: Pick<Transfer, 'exerciseId' | 'file' | 'uploadId' | 'ownsExercise'>,
): void {
  end(transfer.exerciseId);
  transfers.set([...transfers.get(), { ...transfer, state: 'WAITING', fraction: 0 }]);
  void startNext();
}

// Fetched ahead: after an upgrade, a tab that has stayed open could no longer get it.
const sender = import('./send-video.ts');

async function startNext(): Promise<void> {
  const { sendVideo } = await sender;
  const next = transfers.get().find(({ state }) => state === 'WAITING');
  const running = transfers.get().filter(({ state }) => state !== 'WAITING');
  if (!next || running.length >= AT_ONCE) return;

  const id = next.exerciseId;
  const stop = sendVideo({
    ...next,
    onStarted: (uploadId) => update(id, { uploadId }),
    onProgress: (fraction) => update(id, { state: 'SENDING', fraction }),
    onDropped: () => update(id, { state: 'RECONNECTING' }),
    onDone: () => void invalidateTopics(['library']).finally(() => end(id)),
    onFailed(reason) {
      toast.error(`${next.file.name}: ${reason}`, { duration: 15_000 });
      end(id);
    },
  });
  update(id, { state: 'SENDING', stop });
}

export async function cancelTransfer(id: string): Promise<void> {
  const { uploadId, ownsExercise } = find(id) ?? {};
  end(id);
  if (uploadId) await act(removeVideo, { id: uploadId });
  if (ownsExercise) await act(deleteExercise, { id });
}

// An upload belongs to the membership that began it.
session.subscribe(() => transfers.get().forEach(({ exerciseId }) => end(exerciseId)));

window.addEventListener('beforeunload', (event) => {
  if (transfers.get().length > 0) event.preventDefault();
});
