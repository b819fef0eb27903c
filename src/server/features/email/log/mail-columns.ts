import type { LoggedMail } from '../../../../shared/contract/email.ts';
import { MAIL_KIND_NAMES, MAIL_STATE_NAMES } from '../../../../shared/mail-kinds.ts';
import { clinicTime, type Columns } from '../../../platform/list-export.ts';

export const mailColumns: Columns<LoggedMail> = (timeZone) => [
  { header: 'Queued', kind: 'time', value: (mail) => clinicTime(mail.createdAt, timeZone) },
  { header: 'Client', value: (mail) => mail.clientName },
  { header: 'To', value: (mail) => mail.recipient },
  { header: 'By', value: (mail) => (mail.channel === 'SMS' ? 'SMS' : 'E-mail') },
  { header: 'Kind', value: (mail) => MAIL_KIND_NAMES[mail.kind] },
  { header: 'Subject', value: (mail) => mail.subject },
  { header: 'State', value: (mail) => MAIL_STATE_NAMES[mail.state] },
  { header: 'Reason', value: (mail) => mail.reason },
  { header: 'Sent', kind: 'time', value: (mail) => clinicTime(mail.sentAt, timeZone) },
  { header: 'From', value: (mail) => mail.senderName },
  { header: 'Client id', value: (mail) => mail.clientId },
];
