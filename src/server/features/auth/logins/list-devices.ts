import type * as contract from '../../../../shared/contract/account.ts';
import type { ListQuery, Page } from '../../../../shared/contract/fields.ts';
import type { Context } from '../../../platform/context.ts';
import { fetchPage } from '../../../platform/database/queries.ts';
import { deviceName } from './device-name.ts';
import { isLive } from './live-logins.ts';

export async function listDevices(
  { db, now, actor }: Context,
  input: Pick<ListQuery, 'page' | 'pageSize'>,
): Promise<Page<contract.Device>> {
  const logins = db
    .selectFrom('logins')
    .select(['id', 'userAgent', 'address', 'createdAt', 'lastActiveAt'])
    .where('userId', '=', actor.userId)
    .where(isLive(now))
    .orderBy((eb) => eb('id', '=', actor.loginId), 'desc')
    .orderBy('lastActiveAt', 'desc');
  const { items, total } = await fetchPage(logins, input);
  return {
    total,
    items: items.map((login) => ({
      ...login,
      name: deviceName(login.userAgent),
      isCurrent: login.id === actor.loginId,
    })),
  };
}
