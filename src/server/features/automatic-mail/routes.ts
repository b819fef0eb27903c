import * as contract from '../../../shared/contract/automatic-mail.ts';
import type { Feature } from '../../platform/feature.ts';
import { route } from '../../platform/http/route.ts';
import { noteChanges } from './appointments/note-changes.ts';
import { sendFollowUps, sendTimelyMail } from './jobs.ts';
import { listNotReached } from './reminders/list-not-reached.ts';
import { previewAutomaticMail } from './settings/preview.ts';
import { listAutomaticMail } from './settings/read-settings.ts';
import { updateAutomaticMail } from './settings/update-settings.ts';

export const automaticMail: Feature = {
  routes: [
    route(contract.listAutomaticMail, listAutomaticMail),
    route(contract.updateAutomaticMail, updateAutomaticMail),
    route(contract.previewAutomaticMail, previewAutomaticMail),
    route(contract.listNotReached, listNotReached),
  ],
  jobs: [sendTimelyMail, sendFollowUps],
  hooks: { appointmentsChanged: [noteChanges] },
};
