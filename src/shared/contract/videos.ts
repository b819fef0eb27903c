import * as z from 'zod';
import { LIMITS } from '../limits.ts';
import { endpoint } from './endpoint.ts';
import { ById, Id, Nothing } from './fields.ts';

/** Where a tus upload starts. Its metadata names the `exerciseId`, and may give a `filename`. */
export const VIDEO_UPLOADS_PATH = '/v1/video-uploads';
export const ABANDONED_UPLOAD_HOURS = 24;
const CAPTIONS_BYTES = 1024 * 1024;
export const PHOTO_BYTES = 25 * 1024 * 1024;
export const VIDEO_TOO_LARGE = `A video can be at most ${LIMITS.videoBytes / 2 ** 30} GB. Trim it, or save it at a lower resolution.`;

export const Video = z.object({
  id: Id,
  url: z.string(),
  seconds: z.number(),
  width: z.int(),
  height: z.int(),
  bytes: z.int(),
  posterUrl: z.string().nullable(),
  captionsUrl: z.string().nullable(),
});
export type Video = z.output<typeof Video>;

/** A video that does not play yet. Any earlier one goes on playing until it does. */
export const IncomingVideo = z.object({
  id: Id,
  status: z.enum(['UPLOADING', 'PROCESSING', 'FAILED']),
  failure: z.string().nullable(),
});
export type IncomingVideo = z.output<typeof IncomingVideo>;

export const UnfinishedUpload = z.object({
  id: Id,
  exerciseId: Id,
  fileName: z.string(),
  bytes: z.int(),
});
export type UnfinishedUpload = z.output<typeof UnfinishedUpload>;

export const listUnfinishedUploads = endpoint({
  method: 'GET',
  path: 'videos/unfinished',
  summary: `The caller’s uploads that can be resumed, by tus, at ${VIDEO_UPLOADS_PATH}/{id}`,
  permission: 'library.write',
  input: Nothing,
  output: z.object({ items: z.array(UnfinishedUpload) }),
  reads: ['library'],
});

export const removeVideo = endpoint({
  method: 'DELETE',
  path: 'videos/:id',
  summary: 'Take a video off its exercise, unless a programme relies on it',
  permission: 'library.write',
  input: ById,
  output: Nothing,
  changes: ['library'],
});

export const setPoster = endpoint({
  method: 'PUT',
  path: 'videos/:id/poster',
  summary: 'Set the picture that shows before a video plays',
  permission: 'library.write',
  input: ById,
  output: Nothing,
  upload: { maxBytes: PHOTO_BYTES },
  changes: ['library'],
});

export const setCaptions = endpoint({
  method: 'PUT',
  path: 'videos/:id/captions',
  summary: 'Set a video’s captions from a WebVTT or SRT file',
  permission: 'library.write',
  input: ById,
  output: z.object({ cues: z.int() }),
  upload: { maxBytes: CAPTIONS_BYTES },
  changes: ['library'],
});

export const removeCaptions = endpoint({
  method: 'DELETE',
  path: 'videos/:id/captions',
  summary: 'Remove a video’s captions',
  permission: 'library.write',
  input: ById,
  output: Nothing,
  changes: ['library'],
});
