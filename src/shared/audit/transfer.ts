export const TRANSFER_ACTIONS = {
  'import.started': 'Started an import',
  'import.finished': 'Finished an import',
  'import.failed': 'Gave up on an import',
  'import.undone': 'Undid an import',
  'clients.exported': 'Exported the client list',
} as const;
