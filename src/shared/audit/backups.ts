export const BACKUPS_ACTIONS = {
  'clinic.exported': 'Exported the whole clinic',
} as const;
