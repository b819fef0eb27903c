import type { AskedMeasure } from '../../../shared/adherence/questionnaires.ts';

export const QUESTIONNAIRE_TITLES: Record<AskedMeasure, string> = {
  PAIN: 'How is your pain?',
  GROC: 'How have things changed?',
  PSFS: 'How are your activities going?',
};
