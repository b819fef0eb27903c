import type { ClinicContext } from '../../../platform/context.ts';

/** Lets an address see a client, and resolves to its login's id. It mails nothing. */
export async function linkClient(
  ctx: ClinicContext,
  clientId: string,
  email: string,
  { selfMade = false } = {},
): Promise<string> {
  // The update changes nothing. It returns and locks the row that is there.
  const { id: loginId } = await ctx.db
    .insertInto('portalLogins')
    .values({ email })
    .onConflict((same) => same.columns(['clinicId', 'email']).doUpdateSet({ email }))
    .returning('id')
    .executeTakeFirstOrThrow();

  const invited = { invitedAt: ctx.now.toString(), withdrawn: false, selfMade };
  const renewed = await ctx.db
    .updateTable('portalAccess')
    .set(invited)
    .where((eb) => eb.and({ loginId, clientId }))
    .returning('id')
    .executeTakeFirst();
  if (!renewed)
    await ctx.db
      .insertInto('portalAccess')
      .values({ loginId, clientId, ...invited })
      .execute();
  await ctx.audit('portal.invited', clientId, { loginId });
  return loginId;
}
