import { sql } from 'kysely';
import { addImportedNotes, removeImportedNotes } from '../../../notes/index.ts';
import { existingIds } from '../../clients/links/existing-ids.ts';
import { finderByOldId, linkCases } from '../../records/links.ts';
import { idsOf, referredTo, type Store } from '../../records/store.ts';
import { excerpt } from '../../tables/table.ts';
import type { NoteContent } from './note-rows.ts';

export const noteStore: Store<NoteContent> = {
  tables: ['notes'],

  async findUsed(ctx, ids) {
    const amended = await ctx.db
      .selectFrom('noteAmendments')
      .select('noteId')
      .where('noteId', '=', sql<string>`any(${ids}::uuid[])`)
      .execute();
    const referred = await referredTo(ctx, ['notes'], ids);
    return new Set([...amended.map(({ noteId }) => noteId), ...referred]);
  },

  async prepare(ctx, candidates) {
    await linkCases(ctx, candidates);
    const oldIds = candidates.flatMap(({ content }) => content.appointmentOldId ?? []);
    const byOldId = await finderByOldId(ctx, 'appointments', oldIds);
    for (const { clientId, content, problems } of candidates) {
      if (!content.appointmentOldId) continue;
      content.appointmentId = byOldId(content.appointmentOldId, clientId);
      if (content.appointmentId) continue;
      const oldId = excerpt(content.appointmentOldId);
      problems.push(
        `The client has no imported appointment “${oldId}”, so the note stands by itself.`,
      );
    }
  },

  async write(ctx, records) {
    const links = records.flatMap(({ content }) => [content.caseId, content.appointmentId]);
    const existing = await existingIds(
      ctx,
      ['cases', 'appointments'],
      links.filter((id) => id !== undefined),
    );
    const linked = (id: string | undefined): string | null => (id && existing.has(id) ? id : null);
    await removeImportedNotes(ctx, idsOf(records));
    await addImportedNotes(
      ctx,
      records.map(({ id, importId, clientId, content }) => {
        const { date, title, text, sections } = content;
        return {
          ...{ id, importId, clientId: clientId!, date, title, text, sections },
          authorId: content.authorId ?? content.assumed.importerId,
          signedName: content.authorName,
          appointmentId: linked(content.appointmentId),
          caseId: linked(content.caseId),
        };
      }),
    );
  },

  remove: removeImportedNotes,
};
