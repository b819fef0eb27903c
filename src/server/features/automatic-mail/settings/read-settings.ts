import { AUTOMATIC_KINDS, type AutomaticKind } from '../../../../shared/automatic-mail/kinds.ts';
import type * as contract from '../../../../shared/contract/automatic-mail.ts';
import type { Output } from '../../../../shared/contract/endpoint.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { BUILT_IN } from './built-in.ts';

export interface Setting extends contract.AutomaticMail {
  enabledAt: string | null;
}

/** All that a mail takes from its clinic. */
export interface Sender {
  settings: Record<AutomaticKind, Setting>;
  name: string;
  address: string | null;
  phone: string | null;
  email: string | null;
  onlineBooking: boolean;
  lateCancellationMinutes: number;
}

export async function readSender({ db }: ClinicContext): Promise<Sender> {
  const clinic = await db
    .selectFrom('clinics')
    .select(['name', 'address', 'phone', 'email', 'onlineBooking', 'lateCancellationMinutes'])
    .executeTakeFirstOrThrow();
  const rows = await db.selectFrom('automaticMailSettings').selectAll().execute();
  const settings = AUTOMATIC_KINDS.map((id): [AutomaticKind, Setting] => {
    const own = rows.find(({ kind }) => kind === id);
    const { enabled, timing, ...builtIn } = BUILT_IN[id];
    const setting = {
      id,
      builtIn,
      enabled: own?.enabled ?? enabled,
      enabledAt: own?.enabledAt ?? null,
      timing: own?.timing ?? timing,
      subject: own?.subject ?? builtIn.subject,
      body: own?.body ?? builtIn.body,
      sms: own?.sms ?? builtIn.sms,
      version: own?.version ?? 1,
    };
    return [id, setting];
  });
  return { ...clinic, settings: Object.fromEntries(settings) as Sender['settings'] };
}

export async function listAutomaticMail(
  ctx: ClinicContext,
): Promise<Output<typeof contract.listAutomaticMail>> {
  const { settings, lateCancellationMinutes } = await readSender(ctx);
  return {
    items: Object.values(settings),
    canSendSms: Boolean(ctx.config.sms),
    cutOffMinutes: lateCancellationMinutes,
  };
}
