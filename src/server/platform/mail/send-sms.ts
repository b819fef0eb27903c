import type { SmsSettings } from '../settings/sms.ts';
import { DeliveryError } from './delivery-error.ts';

/** Hands a text to Twilio's Messages API. `to` is in E.164. Throws a `DeliveryError`. */
export async function sendSms(
  { accountSid, authToken, from, baseUrl }: SmsSettings,
  { to, text }: { to: string; text: string },
): Promise<void> {
  const sender = /^MG[0-9a-f]{32}$/i.test(from) ? 'MessagingServiceSid' : 'From';
  const response = await fetch(`${baseUrl}/2010-04-01/Accounts/${accountSid}/Messages.json`, {
    method: 'POST',
    headers: { authorization: `Basic ${btoa(`${accountSid}:${authToken}`)}` },
    body: new URLSearchParams({ To: to, [sender]: from, Body: text }),
    redirect: 'error',
    signal: AbortSignal.timeout(20_000),
  }).catch((cause: unknown) => {
    throw new DeliveryError('unavailable', 'The SMS service cannot be reached.', { cause });
  });

  const answer = (await response.json().catch(() => null)) as {
    code?: number;
    message?: string;
  } | null;
  if (response.ok) return;
  const { code = response.status, message = response.statusText } = answer ?? {};
  // Only 400 is about this message. The rest are about the account, its rate or the service.
  throw new DeliveryError(
    response.status === 400 ? 'refused' : 'unavailable',
    `The SMS service answered: ${message} (${code})`,
  );
}
