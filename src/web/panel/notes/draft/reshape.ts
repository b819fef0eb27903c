import type { NoteTemplate } from '../../../../shared/contract/note-templates.ts';
import type { NoteContent } from '../../../../shared/contract/notes.ts';
import { isBlank } from '../../../../shared/note-rules.ts';

/** A section that holds text stays, even if the template has no such heading. */
export function withTemplate(
  { sections }: NoteContent,
  template: Pick<NoteTemplate, 'name' | 'sections'>,
): Partial<NoteContent> {
  const written = new Map(sections.map(({ heading, text }) => [heading, text]));
  const headings = new Set(template.sections.map(({ heading }) => heading));
  return {
    title: template.name,
    sections: [
      ...template.sections.map((section) => ({
        ...section,
        text: written.get(section.heading) ?? '',
      })),
      ...sections.filter(({ heading, text }) => text.trim() && !headings.has(heading)),
    ],
  };
}

/** Fills only what is empty. A blank note that shares no heading with the last takes its form too. */
export function withCopyOf(content: NoteContent, last: NoteContent): Partial<NoteContent> {
  const earlier = new Map(last.sections.map(({ heading, text }) => [heading, text]));
  const takesForm =
    isBlank(content) && !content.sections.some(({ heading }) => earlier.has(heading));
  const sections = content.sections.map((section) =>
    section.text.trim() ? section : { ...section, text: earlier.get(section.heading) ?? '' },
  );
  return {
    ...(takesForm ? { title: last.title, sections: last.sections } : { sections }),
    text: content.text.trim() ? content.text : last.text,
    marks: content.marks.length > 0 ? content.marks : last.marks,
  };
}
