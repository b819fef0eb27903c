import { caller } from './caller.ts';
import { PASSWORD, signUp } from './clinic.ts';
import { nextMail } from './outbox.ts';

export const NEW_PASSWORD = 'otter pebble compass';

export const newUser = (site, registration = {}) =>
  signUp(site, { clinicName: 'Harbour Physio', ...registration });

export const tryLogIn = (site, email, credentials = {}, headers = {}) =>
  caller(site).try.post('auth/login', { email, password: PASSWORD, ...credentials }, headers);

/** A further device of that user. */
export async function logIn(site, email, credentials, headers) {
  const { body } = await tryLogIn(site, email, credentials, headers);
  if (!body.data) throw new Error(body.message);
  return caller(site, body.data);
}

export const isSignedIn = async (device) => (await device.try.get('auth/me')).status === 200;

/** Waits for the next mail with such a subject, passing over others. */
export async function mailAbout(site, address, subject) {
  for (;;) {
    const mail = await nextMail(site, address);
    if (subject.test(mail.subject)) return mail;
  }
}

export const mailedCode = async (site, address) =>
  (await mailAbout(site, address, /^\d{6} /)).subject.slice(0, 6);

export async function resetCode(site, email) {
  await caller(site).post('auth/forgot', { email });
  return mailedCode(site, email);
}

/** A refusal's status and the field that it names. */
export const refusal = ({ status, body }) => [status, body.errors?.[0].path ?? body.code];

export const statuses = (answers) => answers.map(({ status }) => status).sort();
