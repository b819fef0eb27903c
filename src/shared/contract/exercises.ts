import * as z from 'zod';
import { Dosage } from '../dosage.ts';
import { BODY_REGIONS, DIFFICULTIES, EQUIPMENT, GOALS } from '../exercise-terms.ts';
import { Movement } from '../figure/index.ts';
import { endpoint } from './endpoint.ts';
import {
  ById,
  clearable,
  Id,
  ListQuery,
  Nothing,
  pageOf,
  QueryBoolean,
  requiredText,
  text,
  Version,
  UpdatedSince,
} from './fields.ts';
import { IncomingVideo, PHOTO_BYTES, Video } from './videos.ts';

export const VISIBILITIES = ['PUBLIC', 'PRIVATE'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const PICTURES_PER_EXERCISE = 6;
export const NAME_LENGTH = 200;
/** How long the address of a video, picture or captions works, at least. */
export const MEDIA_LINK_MINUTES = 3 * 60;
export const MODEL_WRITTEN = 'Model-written: check before prescribing';

/** Shown as a link to follow. It is never fetched or embedded. */
const WebLink = text(2000).refine(
  (value) => /^https?:\/\/[^\s/\\]\S*$/i.test(value) && z.url().safeParse(value).success,
  'Use a web address that starts with https:// or http://',
);

const someOf = <Value extends string>(values: readonly Value[]): z.ZodType<Value[], Value[]> =>
  z
    .array(z.enum(values))
    .max(values.length)
    .overwrite((chosen) => [...new Set(chosen)]);

const ExerciseDetails = z.object({
  name: requiredText(NAME_LENGTH),
  /** One step a line. */
  instructions: clearable(text(4000)),
  cautions: clearable(text(2000)),
  bodyRegion: clearable(z.enum(BODY_REGIONS)),
  equipment: someOf(EQUIPMENT).optional(),
  goals: someOf(GOALS).optional(),
  difficulty: clearable(z.enum(DIFFICULTIES)),
  /** What a programme starts from. */
  dosage: Dosage.optional(),
  link: clearable(WebLink),
  /** Public if left out, unless it is a clip of a client. */
  visibility: z.enum(VISIBILITIES).optional(),
});

export const Exercise = z.object({
  id: Id,
  name: z.string(),
  instructions: z.string().nullable(),
  cautions: z.string().nullable(),
  bodyRegion: z.enum(BODY_REGIONS).nullable(),
  equipment: z.array(z.enum(EQUIPMENT)),
  goals: z.array(z.enum(GOALS)),
  difficulty: z.enum(DIFFICULTIES).nullable(),
  dosage: Dosage,
  movement: Movement.nullable(),
  link: z.string().nullable(),
  video: Video.nullable(),
  incomingVideo: IncomingVideo.nullable(),
  pictures: z.array(z.object({ id: Id, url: z.string() })),
  visibility: z.enum(VISIBILITIES),
  /** Null for one that came with the product. */
  uploaderId: Id.nullable(),
  uploaderName: z.string().nullable(),
  clientId: Id.nullable(),
  catalogueKey: z.string().nullable(),
  modelWritten: z.boolean(),
  favourite: z.boolean(),
  /** A colleague's private exercise, as staff see it in a programme: its name, and no content. */
  withheld: z.boolean(),
  archived: z.boolean(),
  createdAt: z.string(),
  version: Version,
});
export type Exercise = z.output<typeof Exercise>;

export const OpenedExercise = Exercise.extend({
  /** Some version of a programme or template holds it, so it cannot be deleted. */
  inProgramme: z.boolean(),
  /** A programme relies on its video, which can then be neither removed nor replaced. */
  videoIsHeld: z.boolean(),
});
export type OpenedExercise = z.output<typeof OpenedExercise>;

export const listExercises = endpoint({
  method: 'GET',
  path: 'exercises',
  summary: 'Search the public exercises and the caller’s own private ones',
  permission: 'library.read',
  exportedWith: 'library.read',
  input: ListQuery.extend({
    updatedSince: UpdatedSince,
    visibility: z.enum(VISIBILITIES).optional(),
    region: z.enum(BODY_REGIONS).optional(),
    equipment: z.enum([...EQUIPMENT, 'NONE']).optional(),
    goal: z.enum(GOALS).optional(),
    difficulty: z.enum(DIFFICULTIES).optional(),
    favourite: QueryBoolean.default(false),
    archived: QueryBoolean.default(false),
    /** Adds the caller's clips of this client, which come first. */
    clientId: Id.optional(),
    sort: z.enum(['name', 'newest']).default('name'),
  }),
  output: pageOf(Exercise),
  reads: ['library'],
});

export const readExercise = endpoint({
  method: 'GET',
  path: 'exercises/:id',
  summary: 'One exercise, with links to its video and pictures',
  permission: 'library.read',
  input: ById,
  output: OpenedExercise,
  reads: ['library', 'programmes'],
});

export const createExercise = endpoint({
  method: 'POST',
  path: 'exercises',
  summary: 'Add an exercise; with `clientId`, a private clip for that client’s programmes only',
  permission: 'library.write',
  input: ExerciseDetails.extend({ clientId: Id.optional() }),
  output: Exercise,
  changes: ['library'],
});

export const updateExercise = endpoint({
  method: 'PATCH',
  path: 'exercises/:id',
  summary: 'Change, archive or restore an exercise, or move it between public and private',
  permission: 'library.write',
  input: ExerciseDetails.partial().extend({
    id: Id,
    archived: z.boolean().optional(),
    version: Version.optional(),
  }),
  output: Exercise,
  changes: ['library'],
});

export const copyExercise = endpoint({
  method: 'POST',
  path: 'exercises/:id/copy',
  summary: 'Make a private exercise with the same words and figure, without video or pictures',
  permission: 'library.write',
  input: ById,
  output: Exercise,
  changes: ['library'],
});

export const deleteExercise = endpoint({
  method: 'DELETE',
  path: 'exercises/:id',
  summary: 'Delete an exercise of one’s own that no programme has ever held, with its files',
  permission: 'library.write',
  input: ById,
  output: Nothing,
  changes: ['library'],
});

export const setFavourite = endpoint({
  method: 'PUT',
  path: 'exercises/:id/favourite',
  summary: 'Add an exercise to the caller’s favourites, or take it out',
  permission: 'library.read',
  input: z.object({ id: Id, favourite: z.boolean() }),
  output: Nothing,
  changes: ['library'],
});

export const addPicture = endpoint({
  method: 'POST',
  path: 'exercises/:id/pictures',
  summary: 'Add a PNG, JPEG or WebP picture to an exercise',
  permission: 'library.write',
  input: ById,
  output: Exercise,
  upload: { maxBytes: PHOTO_BYTES },
  changes: ['library'],
});

export const removePicture = endpoint({
  method: 'DELETE',
  path: 'exercise-pictures/:id',
  summary: 'Remove a picture from its exercise',
  permission: 'library.write',
  input: ById,
  output: Nothing,
  changes: ['library'],
});
