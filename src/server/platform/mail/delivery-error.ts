/**
 * - `refused`: this message will never be taken.
 * - `deferred`: this message may be taken later.
 * - `unavailable`: no message is being taken for now.
 */
export type Setback = 'refused' | 'deferred' | 'unavailable';

/** Why a mail server or the SMS service did not take a message, in words for the clinic. */
export class DeliveryError extends Error {
  readonly setback: Setback;

  constructor(setback: Setback, message: string, options?: ErrorOptions) {
    super(message.replace(/[\s\p{Cc}]+/gu, ' ').slice(0, 400), options);
    this.setback = setback;
  }
}
