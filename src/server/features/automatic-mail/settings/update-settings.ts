import type * as contract from '../../../../shared/contract/automatic-mail.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { assertVersion } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { takeLocks } from '../../../platform/database/queries.ts';
import { checkTiming, checkWording } from './check-settings.ts';
import { readSender } from './read-settings.ts';

export async function updateAutomaticMail(
  ctx: ClinicContext,
  { id, version, enabled, timing, ...wording }: Input<typeof contract.updateAutomaticMail>,
): Promise<contract.AutomaticMail> {
  checkWording(id, wording);
  await takeLocks(ctx.db, [`automatic mail settings ${ctx.clinic.id}`]);
  const stored = (await readSender(ctx)).settings[id];
  assertVersion('kind of mail', stored.version, version);

  // The built-in wording is not stored, so that it follows later improvements.
  const own = (part: keyof contract.Wording): string | null => {
    const text = wording[part] ?? stored[part];
    return text === stored.builtIn[part] ? null : text;
  };
  const row = {
    enabled: enabled ?? stored.enabled,
    enabledAt: enabled && !stored.enabled ? ctx.now.toString() : stored.enabledAt,
    timing: timing ? checkTiming(id, timing) : stored.timing,
    subject: own('subject'),
    body: own('body'),
    sms: own('sms'),
    version: stored.version + 1,
  };
  await ctx.db
    .insertInto('automaticMailSettings')
    .values({ kind: id, ...row })
    .onConflict((conflict) => conflict.columns(['clinicId', 'kind']).doUpdateSet(row))
    .execute();
  await ctx.audit('automatic-mail.changed', null, { kind: id, enabled: row.enabled });
  return (await readSender(ctx)).settings[id];
}
