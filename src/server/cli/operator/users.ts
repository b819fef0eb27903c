import { resetUser } from '../../features/auth/index.ts';
import type { Platform } from '../../platform/platform.ts';
import { printable } from './terminal.ts';

export async function resetUserCommand(
  platform: Platform,
  input: { email: string; keepTwoFactor: boolean },
): Promise<string> {
  const email = input.email.trim().toLowerCase();
  const { link, code, minutes } = await resetUser(platform, { ...input, email });
  const twoFactor = input.keepTwoFactor ? 'is as it was' : 'is off';
  return `${printable(email)} is signed out and needs a new password. Two-factor ${twoFactor}.
They can set one at ${link}
with the code ${code}, which works once, for ${minutes} minutes.`;
}
