import { MAIL_LIMITS } from '../../../../shared/contract/email.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import {
  type Audience,
  type readAudience as endpoint,
} from '../../../../shared/contract/group-mail.ts';
import type { Context } from '../../../platform/context.ts';
import { isMailField } from '../writing/fields.ts';
import { findGroup } from './find-group.ts';
import { sortGroup } from './sort-group.ts';

export async function readAudience(
  ctx: Context,
  { fields, ...filter }: Input<typeof endpoint>,
): Promise<Audience> {
  const names = await findGroup(ctx, filter);
  const { included, leftOut } = await sortGroup(ctx, [...names.keys()], fields.filter(isMailField));
  const named = ({ id }: { id: string }): { id: string; name: string } => ({
    id,
    name: names.get(id)!,
  });
  const reasons = [...new Set(leftOut.map(({ reason }) => reason))].map((reason) => {
    const clients = leftOut.filter((client) => client.reason === reason);
    return {
      reason,
      count: clients.length,
      clients: clients.slice(0, MAIL_LIMITS.namedLeftOut).map(named),
    };
  });
  return {
    count: included.length,
    first: included[0] ? named(included[0]) : null,
    leftOut: reasons.sort((a, b) => b.count - a.count),
  };
}
