export { writeToGroup } from './groups/write-to-group.ts';
export { seesMail } from './log/select-mails.ts';
export { email } from './routes.ts';
export type { ClientMail, MailButton } from './sending/client-mail.ts';
export { sendDocument } from './sending/send-document.ts';
export { sendToClient, sendToClients, whoIsReached } from './sending/send-to-client.ts';
export { withdrawMail } from './sending/withdraw-mail.ts';
export { createMailTemplate } from './writing/templates.ts';
export { writeToClient } from './writing/write-to-client.ts';
