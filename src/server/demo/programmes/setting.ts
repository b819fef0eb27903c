import type { ProgrammeSummary } from '../../../shared/contract/programmes.ts';
import { listProgrammes } from '../../features/programmes/index.ts';
import type { Context } from '../../platform/context.ts';
import type { DemoMember } from '../team.ts';

/** The starter templates, by their key in the catalogue. */
export type Templates = Map<string, ProgrammeSummary>;

export async function readTemplates(ctx: Context): Promise<Templates> {
  const lastYear = { ...ctx, now: ctx.now.subtract({ hours: 24 * 200 }) };
  const { items } = await listProgrammes(lastYear, { templates: true, page: 1, pageSize: 200 });
  const keys = await ctx.db.selectFrom('programmes').select(['id', 'starter']).execute();
  return new Map(items.map((item) => [keys.find(({ id }) => id === item.id)!.starter!, item]));
}

export function doneBy(ctx: Context, { id, role }: DemoMember, hoursAgo: number): Context {
  return {
    ...ctx,
    now: ctx.now.subtract({ hours: hoursAgo }),
    actorId: id,
    actor: { ...ctx.actor, membershipId: id, role },
  };
}
