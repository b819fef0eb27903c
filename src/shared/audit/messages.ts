export const MESSAGES_ACTIONS = {
  'client.messages-opened': 'Opened a client’s messages',
  'client.message-sent': 'Wrote to a client',
  'client.message-received': 'Wrote to the clinic from a client’s portal',
  'client.message-withdrawn': 'Withdrew a message to a client',
  'client.attachment-opened': 'Opened a file in a client’s messages',
  'client.conversation-assigned': 'Changed who looks after a client’s conversation',
  'client.conversation-closed': 'Closed a client’s conversation',
  'client.conversation-reopened': 'Reopened a client’s conversation',
  'message.sent-to-colleague': 'Wrote to a colleague',
  'saved-reply.added': 'Added a saved reply',
  'saved-reply.changed': 'Changed a saved reply',
  'saved-reply.deleted': 'Deleted a saved reply',
} as const;
