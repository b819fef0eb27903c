export const FILES_ACTIONS = {
  'client.file-added': 'Added a file to a client’s record',
  'client.file-opened': 'Opened a client’s file',
  'client.file-changed': 'Changed a client’s file',
  'client.file-removed': 'Removed a client’s file',
  'client.file-restored': 'Restored a client’s file',
} as const;
