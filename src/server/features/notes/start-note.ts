import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/notes.ts';
import { isBlank } from '../../../shared/note-rules.ts';
import { dateInZone } from '../../../shared/time.ts';
import type { Context } from '../../platform/context.ts';
import { takeLocks } from '../../platform/database/queries.ts';
import { checkLinks } from './check-links.ts';
import { createNote } from './create-note.ts';
import { readNote } from './read-note.ts';
import { selectNotes } from './select-notes.ts';
import { ensureStarters, selectTemplates } from './templates/select-templates.ts';
import type { Starter } from './templates/starters.ts';
import { visitAwaitingNote } from './visit-awaiting-note.ts';

/** Asking twice, or from two tabs, gives one note. */
export async function startNote(
  ctx: Context,
  { id: clientId, appointmentId: asked }: Input<typeof contract.startNote>,
): Promise<contract.Note> {
  await takeLocks(ctx.db, [`start note ${clientId}`]);
  const appointmentId = asked ?? (await visitAwaitingNote(ctx, clientId));
  const ofClient = selectNotes(ctx).where('clientId', '=', clientId);
  const isOwn = ({ authorId }: { authorId: string }): boolean => authorId === ctx.actorId;

  if (appointmentId) {
    const notes = await ofClient.where('appointmentId', '=', appointmentId).execute();
    // A colleague who only looked in must not keep the practitioner from writing.
    const existing = notes.find(isOwn) ?? notes.find((note) => !isBlank(note));
    if (existing) return readNote(ctx, existing);
  } else {
    const drafts = await ofClient
      .where('signedAt', 'is', null)
      .where('appointmentId', 'is', null)
      .where('date', '=', dateInZone(ctx.now, ctx.clinic.timeZone))
      .execute();
    const unused = drafts.filter(isOwn).find(isBlank);
    if (unused) return readNote(ctx, unused);
  }
  const caseId = await likelyCase(ctx, clientId, appointmentId);
  const templateId = await likelyTemplate(ctx, clientId, caseId);
  return createNote(ctx, { id: clientId, appointmentId, caseId, templateId });
}

/** The appointment's case, or without an appointment, the only open one, or the writer's only one. */
async function likelyCase(
  ctx: Context,
  clientId: string,
  appointmentId: string | undefined,
): Promise<string | null | undefined> {
  if (appointmentId) return (await checkLinks(ctx, clientId, { appointmentId }))?.caseId;
  const open = await ctx.db
    .selectFrom('cases')
    .select(['id', 'practitionerId'])
    .where('clientId', '=', clientId)
    .where('dischargedOn', 'is', null)
    .execute();
  const likely =
    open.length > 1 ? open.filter((each) => each.practitionerId === ctx.actorId) : open;
  return likely.length === 1 ? likely[0]!.id : null;
}

/** An assessment for the first note of a client or a case; SOAP after that. */
async function likelyTemplate(
  ctx: Context,
  clientId: string,
  caseId: string | null | undefined,
): Promise<string | undefined> {
  let signed = selectNotes(ctx).where('clientId', '=', clientId).where('signedAt', 'is not', null);
  if (caseId) signed = signed.where('caseId', '=', caseId);
  const starter: Starter = (await signed.limit(1).executeTakeFirst()) ? 'SOAP' : 'ASSESSMENT';

  await ensureStarters(ctx);
  const template = await selectTemplates(ctx)
    .where((eb) => eb.and({ starter, archived: false }))
    .executeTakeFirst();
  return template?.id;
}
