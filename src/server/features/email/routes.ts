import * as contract from '../../../shared/contract/email.ts';
import * as templates from '../../../shared/contract/mail-templates.ts';
import * as groupMail from '../../../shared/contract/group-mail.ts';
import * as links from '../../../shared/contract/unsubscribe.ts';
import type { Feature } from '../../platform/feature.ts';
import { rationed } from '../../platform/http/rationed.ts';
import { longRoute, publicRoute, route } from '../../platform/http/route.ts';
import { longExportRoute } from '../../platform/list-export.ts';
import type { Throttle } from '../../platform/throttle.ts';
import { DELIVERY_JOBS } from './delivery/deliver-due.ts';
import { resumeMail } from './delivery/resume-mail.ts';
import { listGroupMails } from './groups/list-group-mails.ts';
import { queueRestOfGroup } from './groups/queue-group.ts';
import { readAudience } from './groups/read-audience.ts';
import { stopGroupMail } from './groups/stop-group-mail.ts';
import { writeToGroup } from './groups/write-to-group.ts';
import { listMails, mailsToExport } from './log/list-mails.ts';
import { mailColumns } from './log/mail-columns.ts';
import { openMail } from './log/open-mail.ts';
import { retryMails } from './log/retry-mails.ts';
import { sendTestMail } from './send-test-mail.ts';
import { serveOneClick } from './unsubscribe/serve-one-click.ts';
import { readSubscription, unsubscribe } from './unsubscribe/subscription.ts';
import { previewMail } from './writing/preview-mail.ts';
import { createMailTemplate, listMailTemplates, updateMailTemplate } from './writing/templates.ts';
import { uploadAttachment } from './writing/uploads.ts';
import { writeToClient } from './writing/write-to-client.ts';

const { singlePerHour, groupsPerDay } = contract.MAIL_LIMITS;
const SINGLE: Throttle = { name: 'written-mail', attempts: singlePerHour, minutes: 60 };
const GROUPS: Throttle = { name: 'group-mail', attempts: groupsPerDay, minutes: 24 * 60 };

export const email: Feature = {
  routes: [
    route(contract.listMails, listMails),
    longExportRoute(contract.listMails, mailsToExport, mailColumns),
    route(contract.openMail, openMail),
    route(contract.retryMails, retryMails),
    longRoute(contract.uploadAttachment, uploadAttachment),
    route(contract.previewMail, previewMail),
    longRoute(contract.writeToClient, rationed(SINGLE, writeToClient)),
    route(groupMail.readAudience, readAudience),
    longRoute(groupMail.writeToGroup, rationed(GROUPS, writeToGroup)),
    route(groupMail.listGroupMails, listGroupMails),
    route(groupMail.stopGroupMail, stopGroupMail),
    route(templates.listMailTemplates, listMailTemplates),
    route(templates.createMailTemplate, createMailTemplate),
    route(templates.updateMailTemplate, updateMailTemplate),
    longRoute(contract.sendTestMail, sendTestMail),
    publicRoute(links.readSubscription, readSubscription),
    publicRoute(links.unsubscribe, unsubscribe),
  ],
  jobs: [...Object.values(DELIVERY_JOBS), queueRestOfGroup, resumeMail],
  mount: serveOneClick,
};
