import { sql, type SelectQueryBuilder } from 'kysely';
import type { Note } from '../../../shared/contract/notes.ts';
import { notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { DB } from '../../platform/database/tables.ts';
import { memberName } from '../../platform/database/member-name.ts';

type NoteRow = Omit<Note, 'amendments'>;

/** Newest first. */
export function selectNotes({ db }: ClinicContext): SelectQueryBuilder<DB, 'notes', NoteRow> {
  const visit = sql`appointments a join sessions s on s.id = a.session_id`;
  return db
    .selectFrom('notes')
    .select(['id', 'clientId', 'authorId', 'appointmentId', 'caseId', 'date', 'title', 'text'])
    .select(['signedAt', 'version', 'createdAt', 'updatedAt'])
    .select([
      sql<Note['sections']>`sections`.as('sections'),
      sql<Note['marks']>`marks`.as('marks'),
      sql<Note['status']>`case when signed_at is null then 'DRAFT' else 'SIGNED' end`.as('status'),
      sql<string>`coalesce(signed_name, ${memberName(sql`notes.author_id`)})`.as('authorName'),
      sql<boolean>`signed_at is null
        and not (select active from memberships m where m.id = notes.author_id)`.as('isAbandoned'),
      sql<boolean>`import_id is not null`.as('isImported'),
      memberName(sql`nullif(begun_by, author_id)`).as('begunByName'),
      sql<string | null>`(select s.start from ${visit} where a.id = notes.appointment_id)`.as(
        'appointmentStart',
      ),
      sql<string | null>`(select v.name from ${visit} join services v on v.id = s.service_id
        where a.id = notes.appointment_id)`.as('serviceName'),
      sql<string | null>`(select complaint from cases where cases.id = notes.case_id)`.as(
        'caseComplaint',
      ),
    ])
    .orderBy('date', 'desc')
    .orderBy('createdAt', 'desc')
    .orderBy('id');
}

export async function withAmendments({ db }: ClinicContext, notes: NoteRow[]): Promise<Note[]> {
  const signed = notes.filter(({ signedAt }) => signedAt).map(({ id }) => id);
  const amendments =
    signed.length === 0
      ? []
      : await db
          .selectFrom('noteAmendments')
          .select(['id', 'noteId', 'authorId', 'authorName', 'text', 'createdAt'])
          .where('noteId', '=', anyOf(signed))
          .orderBy('createdAt')
          .orderBy('id')
          .execute();
  return notes.map((note) => ({
    ...note,
    amendments: amendments.filter(({ noteId }) => noteId === note.id),
  }));
}

export async function findNote(ctx: ClinicContext, id: string): Promise<Note> {
  const note = await selectNotes(ctx)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('note'));
  return (await withAmendments(ctx, [note]))[0]!;
}

/** A client's whole history, oldest first. The caller audits the reading. */
export async function allNotesOf(ctx: ClinicContext, clientId: string): Promise<Note[]> {
  const notes = await selectNotes(ctx).where('clientId', '=', clientId).execute();
  return withAmendments(ctx, notes.reverse());
}
