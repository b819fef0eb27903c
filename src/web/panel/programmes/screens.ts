import type { Screens } from '../ui/screens.ts';

export const PROGRAMMES_SCREENS: Screens = {
  'programmes/categories': () => import('./categories/Categories.tsx'),
  'programmes/requests': () => import('./requests/Requests.tsx'),
  'programmes/requests/:requestId/create': () => import('./builder/AnswerRequest.tsx'),
  'programmes/requests/:programmeId/edit': () => import('./builder/EditProgramme.tsx'),
  'programmes/requests/:programmeId/details': () => import('./details/ProgrammeDetails.tsx'),
};
