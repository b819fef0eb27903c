/** Apart from the contract, so that the portal can name them without zod. */
export const MESSAGE_LIMITS = {
  characters: 5000,
  fileBytes: 25 * 1024 * 1024,
  savedReplies: 200,
  portalMessagesAnHour: 30,
  portalFilesADay: 20,
} as const;
