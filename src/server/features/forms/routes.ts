import * as contract from '../../../shared/contract/forms.ts';
import { inTransaction } from '../../platform/context.ts';
import type { Feature } from '../../platform/feature.ts';
import { rationed } from '../../platform/http/rationed.ts';
import { longRoute, publicRoute, route } from '../../platform/http/route.ts';
import type { Throttle } from '../../platform/throttle.ts';
import { downloadForm } from './download-form.ts';
import { listClientForms, listFilledForms } from './list-forms.ts';
import { openForm } from './open-form.ts';
import { revokeForm } from './revoke-form.ts';
import { resendForm, sendForm } from './send-form.ts';
import { submitForm } from './submit-form.ts';
import { createFormTemplate } from './templates/create-template.ts';
import { listFormTemplates } from './templates/list-templates.ts';
import { readFormTemplate } from './templates/select-templates.ts';
import { updateFormTemplate } from './templates/update-template.ts';

/** A link can be mailed to any address, so this keeps a clinic from mailing strangers in bulk. */
const FORM_MAILS: Throttle = { name: 'form mails', attempts: 300, minutes: 60 };

const isMailed = ({ mailTo }: { mailTo?: string | null }): boolean => Boolean(mailTo);

export const forms: Feature = {
  routes: [
    route(contract.listFormTemplates, listFormTemplates),
    route(contract.readFormTemplate, readFormTemplate),
    route(contract.createFormTemplate, createFormTemplate),
    route(contract.updateFormTemplate, updateFormTemplate),
    route(contract.listClientForms, listClientForms),
    longRoute(contract.sendForm, rationed(FORM_MAILS, sendForm, isMailed)),
    longRoute(contract.resendForm, rationed(FORM_MAILS, resendForm, isMailed)),
    route(contract.revokeForm, revokeForm),
    route(contract.listFilledForms, listFilledForms),
    longRoute(contract.downloadForm, downloadForm),
    publicRoute(contract.openForm, (visit, input) =>
      inTransaction(visit, (ctx) => openForm(ctx, input)),
    ),
    publicRoute(contract.submitForm, (visit, input) =>
      inTransaction(visit, (ctx) => submitForm(ctx, input)),
    ),
  ],
};
