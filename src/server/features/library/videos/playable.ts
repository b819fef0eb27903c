/** A file in the scratch folder that every current browser plays. */
export interface Playable {
  path: string;
  mediaType: string;
  poster?: Buffer;
}

/** The file itself is at fault, so trying again is of no use. The message is for its uploader. */
export class Unplayable extends Error {}

export const DAMAGED = 'The video is damaged or incomplete.';
export const NO_PICTURE = 'This file has sound only, or no moving picture.';
