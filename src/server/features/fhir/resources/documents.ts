import type { Attachment, DocumentReference } from '@medplum/fhirtypes';
import { formatFor } from '../../../../shared/format.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { allFilledFormsOf } from '../../forms/index.ts';
import { allNotesOf } from '../../notes/index.ts';
import { LOINC, referTo, type Draft } from '../fhir-json.ts';
import { formText, noteText, paragraphs } from './document-texts.ts';

const NOTE = { coding: [{ system: LOINC, code: '34109-9' }], text: 'Treatment note' };
const LETTER = { coding: [{ system: LOINC, code: '51852-2' }], text: 'Letter' };

export interface AttachedFile {
  storageKey: string;
  /** Its attachment's `data` is still to be filled in. */
  document: (data: string | null) => Draft<DocumentReference>;
}

function about(
  clientId: string,
  id: string,
): Pick<Draft<DocumentReference>, 'resourceType' | 'id' | 'status' | 'subject'> {
  return { resourceType: 'DocumentReference', id, status: 'current', subject: referTo(clientId) };
}

function asText(title: string, text: string): { attachment: Attachment }[] {
  const data = Buffer.from(text).toString('base64');
  return [{ attachment: { contentType: 'text/plain; charset=utf-8', title, data } }];
}

/** What is signed, final or handed in. A draft is not yet part of the record. */
export async function writtenDocuments(
  ctx: ClinicContext,
  clientId: string,
): Promise<Draft<DocumentReference>[]> {
  const format = formatFor(ctx.clinic);
  const notes = (await allNotesOf(ctx, clientId)).filter(({ signedAt }) => signedAt);
  const forms = await allFilledFormsOf(ctx, clientId);
  const letters = await ctx.db
    .selectFrom('letters')
    .select(['id', 'addressee', 'subject', 'body', 'authorId', 'caseId', 'finalisedAt'])
    .where('clientId', '=', clientId)
    .where('status', '=', 'FINAL')
    .orderBy('finalisedAt')
    .execute();

  return [
    ...notes.map((note): Draft<DocumentReference> => ({
      ...about(clientId, note.id),
      docStatus: note.amendments.length > 0 ? 'amended' : 'final',
      type: NOTE,
      date: note.signedAt,
      author: [referTo(note.authorId)],
      content: asText(note.title, noteText(note, format)),
      context: {
        encounter: [referTo(note.caseId ?? null)],
        period: { start: note.date, end: note.date },
        related: [referTo(note.appointmentId ?? null)],
      },
    })),
    ...letters.map(({ id, addressee, subject, body, ...letter }): Draft<DocumentReference> => ({
      ...about(clientId, id),
      docStatus: 'final',
      type: LETTER,
      date: letter.finalisedAt,
      author: [referTo(letter.authorId)],
      content: asText(subject, paragraphs(addressee, subject, body)),
      context: { encounter: [referTo(letter.caseId)] },
    })),
    ...forms.map((form): Draft<DocumentReference> => ({
      ...about(clientId, form.id),
      docStatus: 'final',
      type: { text: 'Form' },
      date: form.submittedAt,
      content: asText(form.name, formText(form, format)),
    })),
  ];
}

export async function attachedFiles(
  { db }: ClinicContext,
  clientId: string,
): Promise<AttachedFile[]> {
  const files = await db
    .selectFrom('clientFiles')
    .select(['id', 'name', 'description', 'mediaType', 'bytes', 'storageKey', 'createdAt'])
    .where('clientId', '=', clientId)
    .where('removed', '=', false)
    .orderBy('createdAt')
    .execute();
  return files.map(({ id, name, description, mediaType, bytes, storageKey, createdAt }) => ({
    storageKey,
    document: (data) => ({
      ...about(clientId, id),
      type: { text: 'Attached file' },
      date: createdAt,
      description,
      content: [{ attachment: { contentType: mediaType, title: name, size: bytes, data } }],
    }),
  }));
}
