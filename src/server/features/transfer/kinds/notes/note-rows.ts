import { NOTE_LIMITS, type NoteSection } from '../../../../../shared/contract/notes.ts';
import type { FieldOf } from '../../../../../shared/import-kinds.ts';
import type { Cells } from '../../records/cells.ts';
import { CLIENT_COLUMNS, NAMES_A_CLIENT, readClient } from '../../records/client-cells.ts';
import type { OnCase } from '../../records/links.ts';
import { RowFault } from '../../records/record-row.ts';
import type { RowKind } from '../../records/row-kind.ts';
import { readDay } from '../../records/read-moment.ts';
import { excerpt } from '../../tables/table.ts';

type Field = FieldOf<'notes'>;

export interface NoteContent extends OnCase {
  date: string;
  title: string;
  text: string;
  sections: NoteSection[];
  authorId?: string;
  authorName: string;
  appointmentOldId?: string;
  appointmentId?: string;
  assumed: { importerId: string };
}

export const noteRows: RowKind<Field, NoteContent> = {
  names: {
    ...CLIENT_COLUMNS,
    date: 'treatment date, appointment date, date of service, visit date, created at, create date, created, written on, signed at',
    practitioner:
      'author name, practitioner, practitioner name, clinician, therapist, provider, staff member, staff member name, written by, created by, signed by, with',
    title: 'template, template name, subject, type',
    text: 'note, notes, treatment note, content, body, entry, notes text, comments',
    section:
      'subjective, objective, assessment, plan, analysis, history, presenting complaint, examination, diagnosis, treatment, response to treatment, advice, goals',
    appointment: 'appointment id, booking id',
    case: 'case id, case name, episode',
    oldId: 'note id, id, guid',
  },
  filler: /^(treatmentnote|note|chartentry|chart)/,
  manyColumns: ['text', 'section'],
  needs: [
    NAMES_A_CLIENT,
    { what: 'the date', fields: ['date'] },
    { what: 'the note’s text', fields: ['text', 'section'] },
  ],
  dates: ['date'],
  amounts: [],

  read(cells) {
    const { client, asWritten } = readClient(cells);
    const date = readDay(cells, 'date') ?? cells.missing('date', 'date');
    const written = readWritten(cells);
    const content = {
      ...{ date, ...written, ...readAuthor(cells) },
      title: excerpt(cells.first('title')?.text ?? 'Treatment note', 99),
      appointmentOldId: cells.ids('appointment')[0],
      caseName: cells.text('case', 200),
      assumed: { importerId: cells.layout.settings.importer.id },
    };
    return { client, identity: [asWritten, date, written], content };
  },

  describe: ({ date, authorName, text, sections }, format) => ({
    Date: format.date(date),
    Author: authorName,
    Text: [...sections.map((each) => `${each.heading}: ${each.text}`), text].join(' '),
  }),
};

/** Nothing is cut off a health record: a note that does not fit is reported. */
function readWritten(cells: Cells<Field>): Pick<NoteContent, 'text' | 'sections'> {
  const inOrder = (field: Field): ReturnType<typeof cells.all> =>
    cells.all(field).sort((a, b) => a.index - b.index);
  const text = inOrder('text')
    .map((cell) => cell.text)
    .join('\n\n');
  const sections = inOrder('section').map((cell) => ({
    heading: excerpt(cell.column, 99),
    hint: '',
    text: cell.text,
  }));
  const length = sections.reduce((sum, section) => sum + section.text.length, text.length);
  if (length === 0) throw new RowFault('The note is empty.');
  if (length > NOTE_LIMITS.characters || sections.length > NOTE_LIMITS.sections) {
    throw new RowFault(
      `A note holds at most ${NOTE_LIMITS.characters.toLocaleString('en')} characters in ${NOTE_LIMITS.sections} sections. Split it over two rows.`,
    );
  }
  return { text, sections };
}

/** The note keeps the name that the file gives, whoever on the team that is matched to. */
function readAuthor(cells: Cells<Field>): Pick<NoteContent, 'authorId' | 'authorName'> {
  const name = cells.text('practitioner', 200);
  const { known } = cells.layout.practitioners.match(name ?? '');
  return { authorId: known?.id, authorName: name ?? known?.name ?? 'Unknown author' };
}
