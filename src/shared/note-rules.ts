import type { NoteContent, NoteSection } from './contract/notes.ts';

type Writing = Pick<NoteContent, 'sections' | 'text' | 'marks'>;

export function isBlank({ sections, text, marks }: Writing): boolean {
  return marks.length === 0 && !text.trim() && sections.every((section) => !section.text.trim());
}

/** What was written, in order. The free text has a heading only where it follows sections. */
export function writtenParts({ sections, text }: Writing): Pick<NoteSection, 'heading' | 'text'>[] {
  return [...sections, { heading: sections.length > 0 ? OTHER_NOTES : '', text }]
    .map(({ heading, text }) => ({ heading, text: text.trim() }))
    .filter(({ text }) => text);
}

export const OTHER_NOTES = 'Other notes';
/** The title of a note that follows no template. */
export const PLAIN_NOTE = 'Treatment note';

/** The line under a signed note. One from the old system was not signed here, and says so. */
export function signatureOf(
  { authorName, isImported }: { authorName: string; isImported: boolean },
  when: string,
): string {
  return isImported
    ? `Imported from the old system on ${when}. Author: ${authorName}`
    : `Signed by ${authorName} on ${when}`;
}
