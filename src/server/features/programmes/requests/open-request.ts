import type { ProgrammeRequest } from '../../../../shared/contract/programme-requests.ts';
import type { Context } from '../../../platform/context.ts';
import { auditOpening } from '../../clients/index.ts';
import { findRequest } from './select-requests.ts';

export async function openRequest(ctx: Context, { id }: { id: string }): Promise<ProgrammeRequest> {
  const request = await findRequest(ctx, id);
  await auditOpening(ctx, 'programme.opened', request.clientId);
  return request;
}
