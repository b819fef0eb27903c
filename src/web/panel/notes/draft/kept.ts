import type { NoteContent } from '../../../../shared/contract/notes.ts';

/** Typing that the server has not confirmed. */
export interface Unsent {
  /** What the server last held. */
  base: NoteContent;
  /** A save that got no answer, and may have arrived. */
  sent: NoteContent | undefined;
  content: NoteContent;
}
export type Kept = { draft: Unsent } | { amendment: string };
