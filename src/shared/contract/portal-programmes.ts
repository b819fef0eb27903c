// What a client has been prescribed, may browse, and may ask for.
import * as z from 'zod';
import { Dosage } from '../dosage.ts';
import { BODY_REGIONS } from '../exercise-terms.ts';
import { endpoint } from './endpoint.ts';
import { Exercise } from './exercises.ts';
import { ById, Id, ListQuery, Nothing, pageOf } from './fields.ts';
import { createRequest, ProgrammeRequest } from './programme-requests.ts';
import { Video } from './videos.ts';

export const ASKING_LIMITS = { openRequests: 3, videoBytes: 200 * 2 ** 20 } as const;
export const ICON_SIZES = ['180', '192', '512'] as const;

export const PortalExercise = Exercise.pick({
  id: true,
  name: true,
  instructions: true,
  cautions: true,
  movement: true,
  link: true,
  video: true,
  pictures: true,
}).extend({
  /** In words. */
  equipment: z.array(z.string()),
});
export type PortalExercise = z.output<typeof PortalExercise>;

export const PrescribedExercise = Dosage.extend({
  exerciseId: Id,
  cue: z.string().optional(),
  dosageInWords: z.string(),
  exercise: PortalExercise,
});
export type PrescribedExercise = z.output<typeof PrescribedExercise>;

export const PortalProgramme = z.object({
  id: Id,
  clientId: Id,
  status: z.enum(['ACTIVE', 'COMPLETED']),
  versionNumber: z.int(),
  title: z.string(),
  description: z.string().nullable(),
  startsOn: z.string().nullable(),
  endsOn: z.string().nullable(),
  painThreshold: z.int(),
  exercises: z.array(PrescribedExercise),
});
export type PortalProgramme = z.output<typeof PortalProgramme>;

export const listOwnProgrammes = endpoint({
  method: 'GET',
  path: 'portal/programmes',
  summary: 'The active and completed programmes of the login’s clients, as last published',
  permission: 'portal',
  input: z.object({ clientId: Id.optional() }),
  output: pageOf(PortalProgramme),
});

export const browseLibrary = endpoint({
  method: 'GET',
  path: 'portal/exercises',
  summary: 'Search the clinic’s public exercises',
  permission: 'portal',
  input: ListQuery.extend({ region: z.enum(BODY_REGIONS).optional() }),
  output: pageOf(PortalExercise).extend({
    regions: z.array(z.object({ code: z.enum(BODY_REGIONS), name: z.string() })),
  }),
});

export const readLibraryExercise = endpoint({
  method: 'GET',
  path: 'portal/exercises/:id',
  summary: 'One exercise that is public, or prescribed to one of the login’s clients',
  permission: 'portal',
  input: ById,
  output: PortalExercise,
});

const VideoStatus = z.enum(['PROCESSING', 'READY', 'FAILED']);

export const OwnRequest = ProgrammeRequest.pick({
  id: true,
  clientId: true,
  status: true,
  description: true,
  declineReason: true,
  createdAt: true,
}).extend({ videoStatus: VideoStatus.nullable(), videoFailure: z.string().nullable() });
export type OwnRequest = z.output<typeof OwnRequest>;

export const listOwnRequests = endpoint({
  method: 'GET',
  path: 'portal/programme-requests',
  summary: 'The requests that this login made, the newest first',
  permission: 'portal',
  input: z.object({ clientId: Id.optional() }),
  output: z.object({
    items: z.array(OwnRequest),
    limits: z.object({ openRequests: z.int(), videoBytes: z.int() }),
  }),
});

export const askForProgramme = endpoint({
  method: 'POST',
  path: 'portal/programme-requests',
  summary: 'Ask the clinic for a programme',
  permission: 'portal',
  input: createRequest.input.pick({ clientId: true, description: true }),
  output: OwnRequest,
  changes: ['programmes'],
});

export const addRequestVideo = endpoint({
  method: 'POST',
  path: 'portal/programme-requests/:id/video',
  summary: 'Add a video to an open request of one’s own',
  permission: 'portal',
  input: ById,
  output: OwnRequest,
  upload: { maxBytes: ASKING_LIMITS.videoBytes },
  changes: ['programmes'],
});

export const openRequestVideo = endpoint({
  method: 'GET',
  path: 'programme-requests/:id/video',
  summary: 'The video that a client sent with their request',
  permission: 'clinical.read',
  input: ById,
  output: z.object({
    status: VideoStatus,
    failure: z.string().nullable(),
    video: Video.nullable(),
  }),
  reads: ['programmes'],
});

export const readManifest = endpoint({
  method: 'GET',
  path: 'portal/clinics/:id/manifest',
  summary: 'What a phone needs to put the clinic’s portal on its home screen',
  permission: 'public',
  input: ById,
  output: Nothing,
  download: 'application/manifest+json',
});

export const readIcon = endpoint({
  method: 'GET',
  path: 'portal/clinics/:id/icons/:size',
  summary: 'The clinic’s logo, or else the product’s, as a square icon',
  permission: 'public',
  input: ById.extend({ size: z.enum(ICON_SIZES) }),
  output: Nothing,
  download: 'image/png',
});
