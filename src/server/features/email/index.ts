export { email } from './routes.ts';
export type { ClientMail, MailButton, Reach, Sending } from './sending/client-mail.ts';
export { sendToClient, sendToClients, whoIsReached } from './sending/send-to-client.ts';
export { withdrawMail } from './sending/withdraw-mail.ts';
