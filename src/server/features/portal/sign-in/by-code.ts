import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/portal.ts';
import { inClinic, type ClinicContext } from '../../../platform/context.ts';
import type { Visit } from '../../../platform/http/route.ts';
import {
  checkCode,
  CODE_MINUTES,
  countMailRequest,
  spendCode,
  storeFreshCode,
  wrongCode,
} from '../../auth/index.ts';
import { sendSignInMail } from '../../email/index.ts';
import { signInLink, startDevice } from './tokens.ts';

type Asked = Input<typeof contract.askForCode>;

/** Codes and their limits are kept apart for each clinic, and from the address's team login. */
const holder = ({ clinicId, email }: Asked): string => `${clinicId} ${email}`;

export async function askForCode(visit: Visit, asked: Asked): Promise<void> {
  await countMailRequest(visit, holder(asked));
  await inClinic(visit, asked, async (ctx) => {
    const loginId = await findLogin(ctx, asked.email);
    if (!loginId) return;
    const code = await storeFreshCode(ctx, holder(asked), 'PORTAL');
    await sendSignInMail(ctx, {
      to: asked.email,
      subject: `${code} is your code for ${ctx.clinic.name}`,
      body: `Enter this code to sign in to ${ctx.clinic.name}:

${code}

Or use the link below. Each works once, for ${CODE_MINUTES} minutes. Give them to nobody.
If you did not ask for them, ignore this mail.`,
      buttons: [{ label: 'Sign in', link: await signInLink(ctx, loginId, CODE_MINUTES) }],
    });
  });
}

export async function verifyCode(
  visit: Visit,
  asked: Input<typeof contract.verifyCode>,
): Promise<contract.PortalTokens> {
  const typed = { email: holder(asked), purpose: 'PORTAL', code: asked.code } as const;
  await checkCode(visit, typed);
  return inClinic(visit, asked, async (ctx) => {
    await spendCode(ctx, typed);
    const loginId = await findLogin(ctx, asked.email);
    if (!loginId) throw wrongCode();
    return startDevice(ctx, loginId);
  });
}

/** An address whose access is all withdrawn counts as unknown. */
async function findLogin({ db }: ClinicContext, email: string): Promise<string | undefined> {
  const access = await db
    .selectFrom('portalAccess')
    .innerJoin('portalLogins', 'portalLogins.id', 'loginId')
    .select('loginId')
    .where((eb) => eb.and({ email, withdrawn: false }))
    .executeTakeFirst();
  return access?.loginId;
}
