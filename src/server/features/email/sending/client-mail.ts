import type { Temporal } from 'temporal-polyfill';
import type { MailKind, UnreachedReason } from '../../../../shared/mail-kinds.ts';
import type { Attachment, Mail } from '../../../platform/mail/mailer.ts';

export interface MailButton {
  label: string;
  link: string;
}

/** A file in storage, which is read when the mail leaves. */
export interface StoredAttachment {
  fileName: string;
  key: string;
}

export interface MailContent {
  subject: string;
  /** Plain text. The clinic's name and contact details are put around it. */
  body: string;
  /** The place for a link that acts: the log shows only the label. The first stands out. */
  buttons?: MailButton[];
  attachments?: (Attachment | StoredAttachment)[];
  calendar?: Mail['calendar'];
  /** Sent instead of the mail to a client who prefers SMS. The log shows it without its links. */
  sms?: string;
}

export interface ClientMail extends MailContent {
  /** Null only with `to`, for a document that is no client's. */
  clientId: string | null;
  kind: MailKind;
  appointmentId?: string;
  /** This e-mail address alone, instead of those on the client's record. */
  to?: string;
  /** If it has not left by then, it never does. */
  uselessAfter?: Temporal.Instant;
}

export interface Recipient {
  channel: 'EMAIL' | 'SMS';
  /** An e-mail address, or a phone number in E.164. */
  address: string;
  /** The client whose address it is, if it is one's. */
  ownerId: string | null;
}

export interface Reach {
  reached: Recipient[];
  /** Why nobody is reached; null if somebody is. */
  reason: UnreachedReason | null;
}

export interface Sending extends Reach {
  /** The rows of the log, one for each recipient. */
  mailIds: string[];
}
