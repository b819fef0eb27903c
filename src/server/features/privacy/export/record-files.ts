import { safeFileName } from '../../../platform/zip-stream.ts';
import type { RecordRows } from './read-record.ts';

export interface RecordFile {
  key: string;
  /** In the zip. */
  path: string;
}

export function recordFiles({
  clientFiles = [],
  videos = [],
  exercisePictures = [],
  requestVideos = [],
  messages = [],
}: RecordRows): RecordFile[] {
  const named = [
    ...clientFiles.map(({ storageKey, name }) => ({ key: storageKey, name })),
    ...messages.map(({ fileKey, fileName }) => ({ key: fileKey, name: fileName })),
    ...exercisePictures.map(({ fileKey }) => ({ key: fileKey, name: 'exercise.jpg' })),
    ...videos.flatMap(({ fileKey, mediaType, captionsKey }) => [
      { key: fileKey, name: mediaType === 'video/webm' ? 'exercise.webm' : 'exercise.mp4' },
      { key: captionsKey, name: 'exercise.vtt' },
    ]),
    ...requestVideos.map(({ fileKey, mediaType }) => ({
      key: fileKey,
      name: mediaType === 'video/webm' ? 'request.webm' : 'request.mp4',
    })),
  ].filter((file): file is { key: string; name: string } => file.key !== null);

  // The number keeps two files of one name apart.
  return named.map(({ key, name }, index) => ({
    key,
    path: `files/${index + 1} ${safeFileName(name)}`,
  }));
}
