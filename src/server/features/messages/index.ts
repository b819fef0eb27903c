export type { FileColumns } from './attachments.ts';
export { messages } from './routes.ts';
export { writeToColleague } from './direct/write-to-colleague.ts';
export { updateConversation } from './inbox/update-conversation.ts';
export { writeToClient } from './inbox/write-to-client.ts';
export { recordReading } from './portal/mark-replies-read.ts';
export { receiveMessage } from './portal/write-to-clinic.ts';
export { addSavedReply } from './saved-replies.ts';
