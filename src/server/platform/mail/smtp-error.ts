import { DeliveryError } from './delivery-error.ts';

/** What nodemailer adds to an error. */
interface SmtpFailure extends Error {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

const CLOSING_DOWN = 421;
const WANTS_SIGN_IN = 530;

export function fromSmtp(error: unknown): DeliveryError {
  const { code, command, response, responseCode, message } = error as SmtpFailure;
  const options = { cause: error };
  const isAboutThisMail = code === 'EENVELOPE' || code === 'EMESSAGE';
  if (code === 'ETIMEDOUT')
    return new DeliveryError('unavailable', 'The mail server does not answer.', options);
  if (!responseCode) {
    return isAboutThisMail
      ? new DeliveryError('refused', `The mail cannot be sent: ${message}`, options)
      : new DeliveryError('unavailable', `The mail server cannot be reached (${code}).`, options);
  }
  const answer = `The mail server answered: ${response}`;
  // A wrong password or sender is the operator's to mend, and the mail should wait for that.
  const isSetUpWrongly = command === 'MAIL FROM' || responseCode === WANTS_SIGN_IN;
  if (!isAboutThisMail || isSetUpWrongly || responseCode === CLOSING_DOWN) {
    return new DeliveryError('unavailable', answer, options);
  }
  return new DeliveryError(responseCode >= 500 ? 'refused' : 'deferred', answer, options);
}
