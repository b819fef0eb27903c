import type { Content } from 'pdfmake/interfaces.js';
import type { Note } from '../../../../shared/contract/notes.ts';
import type { Format } from '../../../../shared/format.ts';
import { signatureOf, writtenParts } from '../../../../shared/note-rules.ts';
import { dotted } from '../../../../shared/words.ts';
import { bodyChartContent } from './body-chart-content.ts';

/** A note for a PDF, from its title to its last amendment. It does not name the client. */
export function noteContent(note: Note, format: Format): Content[] {
  const { title, date, authorName, serviceName, caseComplaint, signedAt, marks, amendments } = note;
  const about = [
    format.date(date),
    authorName,
    note.begunByName && `Begun by ${note.begunByName}`,
    serviceName,
    caseComplaint && `Case: ${caseComplaint}`,
  ];
  return [
    { text: title, style: 'title', fontSize: 16 },
    { text: dotted(...about), style: 'quiet', marginBottom: 6 },
    ...writtenParts(note).flatMap(({ heading, text }) => [
      heading ? { text: heading, style: 'heading' } : [],
      { text, preserveLeadingSpaces: true },
    ]),
    marks.length > 0 ? bodyChartContent(marks) : [],
    {
      text: signedAt ? signatureOf(note, format.dateTime(signedAt)) : 'Draft: not signed',
      bold: true,
      marginTop: 16,
    },
    ...amendments.flatMap(({ authorName, createdAt, text }) => [
      {
        text: `Amendment by ${authorName} on ${format.dateTime(createdAt)}`,
        style: 'heading',
        fontSize: 10,
      },
      { text },
    ]),
  ];
}
