import type { Screens } from '../ui/screens.ts';

export const NOTES_SCREENS: Screens = {
  'clients/note-templates': () => import('./templates/NoteTemplates.tsx'),
  'clients/form-templates': () => import('../forms/FormTemplates.tsx'),
  'clients/form-templates/:templateId': () => import('../forms/builder/FormBuilder.tsx'),
};
