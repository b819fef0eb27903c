import { MAIL_LIMITS, type MailUpload } from '../../../../shared/contract/email.ts';
import { badInput, notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { Scope } from '../../../platform/http/route.ts';
import type { StoredAttachment } from '../sending/client-mail.ts';

const DAYS_UNSENT = 7;
/** Long enough to try a failed mail again. */
const DAYS_ONCE_SENT = 30;

export async function uploadAttachment(scope: Scope): Promise<MailUpload> {
  const { key, fileName, bytes, keep } = scope.upload();
  if (bytes === 0) throw badInput('file', 'This file is empty.');
  const upload = await scope.transaction(({ db, actor, now }) =>
    db
      .insertInto('mailUploads')
      .values({
        fileName: fileName.trim() || 'Attachment',
        bytes,
        fileKey: key,
        uploadedBy: actor.membershipId,
        keptUntil: now.add({ hours: DAYS_UNSENT * 24 }).toString(),
      })
      .returning(['id', 'fileName', 'bytes'])
      .executeTakeFirstOrThrow(),
  );
  keep();
  return upload;
}

/** Takes the writer's uploads for a mail. Those for one client become that client's, to be erased. */
export async function attach(
  { db, actorId, now }: ClinicContext,
  ids: string[],
  clientId: string | null = null,
): Promise<StoredAttachment[]> {
  if (ids.length === 0) return [];
  const uploads = await db
    .updateTable('mailUploads')
    .set({ clientId, keptUntil: now.add({ hours: DAYS_ONCE_SENT * 24 }).toString() })
    .where('id', 'in', ids)
    .where('uploadedBy', '=', actorId)
    .where('clientId', 'is', null)
    .returning(['id', 'fileName', 'fileKey', 'bytes'])
    .execute();
  if (uploads.length < new Set(ids).size) throw notFound('attachment. Attach the file again');
  const { megabytes } = MAIL_LIMITS;
  if (uploads.reduce((sum, { bytes }) => sum + bytes, 0) > megabytes * 2 ** 20) {
    throw badInput('uploadIds', `The attachments are larger than ${megabytes} MB together.`);
  }
  return uploads
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map(({ fileName, fileKey }) => ({ fileName, key: fileKey }));
}
