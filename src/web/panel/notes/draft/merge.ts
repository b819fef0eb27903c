import { markInWords } from '../../../../shared/body-chart/marks.ts';
import type { Note, NoteContent } from '../../../../shared/contract/notes.ts';
import { writtenParts } from '../../../../shared/note-rules.ts';

export function contentOf({
  title,
  date,
  appointmentId,
  caseId,
  sections,
  text,
  marks,
}: Note): NoteContent {
  return { title, date, appointmentId, caseId, sections, text, marks };
}

/** Whatever the order of their keys, which differs between the editor and the server. */
export function same(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const [first, second] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  return Object.keys({ ...a, ...b }).every((key) => same(first[key], second[key]));
}

/** Where both sides changed a text, it keeps both: a repeated line is better than a lost one. */
export function mergeText(base: string, mine: string, theirs: string): string {
  if (mine === base || mine === theirs) return theirs;
  if (theirs === base) return mine;
  const old = new Set(base.split('\n'));
  const lines = theirs ? theirs.split('\n') : [];
  for (const line of mine.split('\n')) {
    if (old.has(line) || lines.some((other) => other.startsWith(line))) continue;
    const continued = lines.findIndex((other) => other !== '' && line.startsWith(other));
    if (continued < 0) lines.push(line);
    else lines[continued] = line;
  }
  return lines.join('\n');
}

/** An item that one side removed stays only if the other side changed it. */
function mergeList<Item>(
  [base, mine, theirs]: [Item[], Item[], Item[]],
  keyOf: (item: Item) => string,
  mergeItem: (base: Item | undefined, mine: Item, theirs: Item) => Item,
): Item[] {
  const isReordered = !same(mine.map(keyOf), base.map(keyOf));
  const keys = new Set((isReordered ? [...mine, ...theirs] : [...theirs, ...mine]).map(keyOf));
  return [...keys].flatMap((key) => {
    const [old, my, their] = [base, mine, theirs].map((list) =>
      list.find((item) => keyOf(item) === key),
    );
    if (my && their) return [mergeItem(old, my, their)];
    return same(my ?? their, old) ? [] : [(my ?? their)!];
  });
}

/** Puts what was changed here since `base` on top of what was saved elsewhere. */
export function merge(base: NoteContent, mine: NoteContent, theirs: NoteContent): NoteContent {
  const latest = <Field extends keyof NoteContent>(field: Field): NoteContent[Field] =>
    mine[field] === base[field] ? theirs[field] : mine[field];
  return {
    title: latest('title'),
    date: latest('date'),
    appointmentId: latest('appointmentId'),
    caseId: latest('caseId'),
    text: mergeText(base.text, mine.text, theirs.text),
    sections: mergeList(
      [base.sections, mine.sections, theirs.sections],
      ({ heading }) => heading,
      (old, my, their) => ({ ...my, text: mergeText(old?.text ?? '', my.text, their.text) }),
    ),
    marks: mergeList(
      [base.marks, mine.marks, theirs.marks],
      ({ id }) => id,
      (old, my, their) => ({
        ...my,
        label: mergeText(old?.label ?? '', my.label, their.label).replaceAll('\n', '; '),
      }),
    ),
  };
}

/** The lines typed since `base` that a note was signed without, under their headings. */
export function linesMissingFrom(signed: Note, base: NoteContent, typed: NoteContent): string {
  const parts = (note: NoteContent): ReturnType<typeof writtenParts> => [
    ...writtenParts(note),
    {
      heading: 'Body chart',
      text: note.marks.map((mark) => `${markInWords(mark)} ${mark.label}`.trim()).join('\n'),
    },
  ];
  const known = [...parts(signed), ...parts(base)];
  return parts(typed)
    .flatMap(({ heading, text }) => {
      const there = known
        .filter((part) => part.heading === heading)
        .flatMap((part) => part.text.split('\n'));
      const lines = text
        .split('\n')
        .filter((line) => line && !there.some((other) => other.startsWith(line)));
      return lines.length === 0 ? [] : `${heading && `${heading}: `}${lines.join('\n')}`;
    })
    .join('\n');
}
