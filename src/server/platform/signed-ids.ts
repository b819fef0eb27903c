// The token of a link to one record, which needs no row of its own and is short enough for an SMS.
import { createHmac, timingSafeEqual } from 'node:crypto';
import { ApiError } from '../../shared/errors.ts';
import { type ClinicContext, enterClinic, type GlobalContext, inTransaction } from './context.ts';
import type { Platform } from './platform.ts';
import type { Secrets } from './secrets.ts';

const ID_BYTES = 16;
const SIGNATURE_BYTES = 14;
const TOKEN = /^([\da-f-]{36})\.([\w-]{40})$/;

function sign(secrets: Secrets, purpose: string, clinicId: string, id: Buffer): Buffer {
  const hmac = createHmac('sha256', secrets.key(`link to ${purpose}`));
  return hmac.update(clinicId).update(id).digest().subarray(0, SIGNATURE_BYTES);
}

/** Put it after #, which browsers send to no server. It never expires: the record decides that. */
export function signId(
  { secrets, clinic }: Pick<ClinicContext, 'secrets' | 'clinic'>,
  purpose: string,
  id: string,
): string {
  const bytes = Buffer.from(id.replaceAll('-', ''), 'hex');
  const signed = Buffer.concat([bytes, sign(secrets, purpose, clinic.id, bytes)]);
  return `${clinic.id}.${signed.toString('base64url')}`;
}

/** Works, inside its clinic, on the record whose token `signId` made for this purpose. */
export function withSignedId<Result>(
  platform: Platform,
  purpose: string,
  token: string,
  work: (ctx: ClinicContext, id: string) => Promise<Result>,
): Promise<Result> {
  return inTransaction(platform, async (global) => {
    const { ctx, id } = await followSignedId(global, purpose, token);
    return work(ctx, id);
  });
}

async function followSignedId(
  global: GlobalContext,
  purpose: string,
  token: string,
): Promise<{ ctx: ClinicContext; id: string }> {
  const [, clinicId, signed] = TOKEN.exec(token) ?? [];
  if (!clinicId || !signed) throw brokenLink();
  const bytes = Buffer.from(signed, 'base64url');
  const id = bytes.subarray(0, ID_BYTES);
  if (!timingSafeEqual(bytes.subarray(ID_BYTES), sign(global.secrets, purpose, clinicId, id)))
    throw brokenLink();
  return {
    ctx: await enterClinic(global, clinicId, null),
    id: id.toString('hex').replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-'),
  };
}

export function brokenLink(): ApiError {
  return new ApiError({
    statusCode: 404,
    code: 'LINK_ENDED',
    message: 'This link does not work. Open it again from the message, or ask the clinic.',
  });
}
