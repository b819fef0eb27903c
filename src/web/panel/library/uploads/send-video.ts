import { Upload, type DetailedError } from 'tus-js-client';
import { setPoster, VIDEO_UPLOADS_PATH } from '../../../../shared/contract/videos.ts';
import type { ErrorBody } from '../../../../shared/errors.ts';
import { renewAccess } from '../../../lib/renew-access.ts';
import { accessToken } from '../../../lib/session.ts';
import { act } from '../../../lib/use-action.ts';
import { frameOfFile } from './frames.ts';

const CHUNK_BYTES = 8 * 1024 * 1024;
/** About an hour of trying. The count starts again whenever more of the file has arrived. */
const RETRY_DELAYS = [0, 1000, 2000, ...Array<number>(720).fill(5000)];

export interface Sending {
  file: File;
  exerciseId: string;
  /** An earlier upload of the same file, to go on with. */
  uploadId?: string;
  onStarted: (uploadId: string) => void;
  onProgress: (fraction: number) => void;
  onDropped: () => void;
  onDone: () => void;
  onFailed: (reason: string) => void;
}

/** Sends a file by tus, through dropped connections and expired tokens. Returns what stops it. */
export function sendVideo({ file, exerciseId, uploadId, ...report }: Sending): () => void {
  let isNew = !uploadId;
  const upload: Upload = new Upload(file, {
    ...(uploadId
      ? { uploadUrl: `${VIDEO_UPLOADS_PATH}/${uploadId}` }
      : { endpoint: VIDEO_UPLOADS_PATH }),
    metadata: { exerciseId, filename: file.name },
    chunkSize: CHUNK_BYTES,
    retryDelays: RETRY_DELAYS,
    // The server knows what is unfinished, so no file's name is left in the browser.
    storeFingerprintForResuming: false,
    async onBeforeRequest(request) {
      request.setHeader('authorization', `Bearer ${accessToken() ?? (await renewAccess())}`);
    },
    async onAfterResponse(request, response) {
      const hasExpired = request.getHeader('authorization') === `Bearer ${accessToken()}`;
      if (response.getStatus() === 401 && hasExpired) await renewAccess();
    },
    onShouldRetry(error) {
      const status = error.originalResponse?.getStatus() ?? 0;
      if (status === 401) return true;
      const isOutOfStep = status === 409 && error.originalRequest.getMethod() === 'PATCH';
      // 507 is a full disk, which someone has to see to.
      const isUnwell = status >= 500 && status !== 507;
      const willPass = status === 0 || status === 429 || isUnwell || isOutOfStep;
      if (willPass) report.onDropped();
      return willPass;
    },
    onUploadUrlAvailable() {
      // Given an endpoint, tus answers any refused HEAD, even a 401, by starting from nothing.
      upload.options.endpoint = null;
      const id = upload.url!.split('/').pop()!;
      report.onStarted(id);
      if (isNew) void sendPoster(id, file);
      isNew = false;
    },
    onProgress: (sent, total) => report.onProgress(sent / total),
    onSuccess: report.onDone,
    onError: (error) => report.onFailed(reasonFor(error as DetailedError)),
  });
  upload.start();
  return () => void upload.abort();
}

/** A server without ffmpeg cannot make a poster. The video does without one if this fails. */
async function sendPoster(id: string, video: File): Promise<void> {
  const file = await frameOfFile(video);
  if (file) await act(setPoster, { id }, { file, quiet: true }).catch(() => undefined);
}

function reasonFor({ originalResponse }: DetailedError): string {
  if (originalResponse?.getStatus() === 404) return 'The upload, or its exercise, was removed.';
  try {
    return (JSON.parse(originalResponse!.getBody()) as ErrorBody).message;
  } catch {
    return 'The upload was cut off. Choose the same file again to go on from where it stopped.';
  }
}
