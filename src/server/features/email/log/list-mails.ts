import type * as contract from '../../../../shared/contract/email.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { Page } from '../../../../shared/contract/fields.ts';
import { wallClockInstant } from '../../../../shared/time.ts';
import type { Context } from '../../../platform/context.ts';
import { anyOf } from '../../../platform/database/any-of.ts';
import { containing, fetchPage } from '../../../platform/database/queries.ts';
import type { LongList } from '../../../platform/list-export.ts';
import { auditOpening, isFoundBy, requireClient } from '../../clients/index.ts';
import { selectMails } from './select-mails.ts';

type Query = Input<typeof contract.listMails>;

export async function listMails(ctx: Context, input: Query): Promise<Page<contract.LoggedMail>> {
  return fetchPage(await listedMails(ctx, input), input);
}

export function mailsToExport(input: Query): LongList<contract.LoggedMail> {
  return {
    ids: async (ctx) => (await listedMails(ctx, input)).clearSelect().select('id'),
    read: (ctx, ids) => selectMails(ctx).where('id', '=', anyOf(ids)).execute(),
  };
}

async function listedMails(ctx: Context, input: Query): Promise<ReturnType<typeof selectMails>> {
  const { clientId, groupId, kind, state, from, to, search } = input;
  const at = (date: string, time: string): string =>
    wallClockInstant(date, time, ctx.clinic.timeZone).toString();

  let mails = selectMails(ctx);
  if (clientId) {
    await requireClient(ctx, clientId);
    await auditOpening(ctx, 'client.opened', clientId);
    mails = mails.where('clientId', '=', clientId);
  }
  if (groupId) mails = mails.where('groupId', '=', groupId);
  if (kind) mails = mails.where('kind', '=', kind);
  if (state) mails = mails.where('state', '=', state);
  if (from) mails = mails.where('createdAt', '>=', at(from, '00:00'));
  if (to) mails = mails.where('createdAt', '<', at(to, '24:00'));
  if (search) {
    mails = mails.where((eb) =>
      eb.or([
        eb('subject', 'ilike', containing(search)),
        eb('recipient', 'ilike', containing(search)),
        isFoundBy('mails.clientId', search),
      ]),
    );
  }
  return mails.orderBy('createdAt', 'desc').orderBy('position', 'desc');
}
