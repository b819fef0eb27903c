import toast from 'react-hot-toast';
import {
  createExercise,
  NAME_LENGTH,
  type Visibility,
} from '../../../../shared/contract/exercises.ts';
import {
  listUnfinishedUploads,
  VIDEO_TOO_LARGE,
  type UnfinishedUpload,
} from '../../../../shared/contract/videos.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { call } from '../../../lib/api.ts';
import { act } from '../../../lib/use-action.ts';
import { queueVideo } from './transfers.ts';

/** Browsers know no type for some of these. */
export const VIDEO_FILES = 'video/*,.mkv,.mov,.m4v,.mts,.avi,.wmv,.3gp';

/** Says at once what the server would refuse, before anything is made for the file. */
export function isSendable(file: File): boolean {
  const problem =
    (file.size > LIMITS.videoBytes && VIDEO_TOO_LARGE) ||
    (file.size === 0 && 'The file is empty.') ||
    (/^(image|audio|text\/plain|application\/pdf)/.test(file.type) && 'This is not a video.');
  if (problem) toast.error(`${file.name}: ${problem}`, { duration: 10_000 });
  return !problem;
}

/** Each file becomes an exercise of its name, unless it is an upload that was left unfinished. */
export async function uploadAsExercises(files: File[], visibility: Visibility): Promise<void> {
  const unfinished = await readUnfinished();
  for (const file of files.filter(isSendable)) {
    const earlier = unfinished.find((upload) => isSameFile(upload, file));
    if (earlier) {
      queueVideo({ file, exerciseId: earlier.exerciseId, uploadId: earlier.id });
    } else {
      const { id } = await act(createExercise, { name: nameOf(file), visibility });
      queueVideo({ file, exerciseId: id, ownsExercise: true });
    }
  }
}

export async function uploadTo(exerciseId: string, file: File): Promise<void> {
  if (!isSendable(file)) return;
  const earlier = (await readUnfinished()).find(
    (upload) => upload.exerciseId === exerciseId && isSameFile(upload, file),
  );
  queueVideo({ file, exerciseId, uploadId: earlier?.id });
}

function nameOf(file: File): string {
  const words = file.name
    .replace(/\.\w+$/, '')
    .replace(/[_\s]+/g, ' ')
    .trim();
  const spaced = words.includes(' ') ? words : words.replaceAll('-', ' ').trim();
  return (spaced.charAt(0).toUpperCase() + spaced.slice(1)).slice(0, NAME_LENGTH) || 'Video';
}

async function readUnfinished(): Promise<UnfinishedUpload[]> {
  return (await call(listUnfinishedUploads, {})).data.items;
}

function isSameFile({ fileName, bytes }: UnfinishedUpload, file: File): boolean {
  return fileName === file.name && bytes === file.size;
}
