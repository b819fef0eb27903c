import * as contract from '../../../shared/contract/messages.ts';
import * as portal from '../../../shared/contract/portal-messages.ts';
import * as saved from '../../../shared/contract/saved-replies.ts';
import type { Feature } from '../../platform/feature.ts';
import { longRoute, route } from '../../platform/http/route.ts';
import { longPortalRoute, portalRoute } from '../portal/index.ts';
import { withUpload } from './attachments.ts';
import { listColleagueMessages } from './direct/list-colleague-messages.ts';
import { listColleagues } from './direct/list-colleagues.ts';
import { writeToColleague } from './direct/write-to-colleague.ts';
import { listClientMessages } from './inbox/list-client-messages.ts';
import { listConversations } from './inbox/list-conversations.ts';
import { readConversation } from './inbox/read-conversation.ts';
import { tellLater } from './inbox/tell-of-replies.ts';
import { updateConversation } from './inbox/update-conversation.ts';
import { withdrawMessage } from './inbox/withdraw-message.ts';
import { writeToClient } from './inbox/write-to-client.ts';
import { linkToAttachment } from './link-to-attachment.ts';
import { markRepliesRead } from './portal/mark-replies-read.ts';
import { countUnreadReplies, linkToOwnAttachment, listOwnMessages } from './portal/own-messages.ts';
import { sendFileToClinic, writeToClinic } from './portal/write-to-clinic.ts';
import { markRead, markUnread } from './read-marks.ts';
import {
  addSavedReply,
  deleteSavedReply,
  listSavedReplies,
  updateSavedReply,
} from './saved-replies.ts';

export const messages: Feature = {
  routes: [
    route(contract.listConversations, listConversations),
    route(contract.readConversation, readConversation),
    route(contract.updateConversation, updateConversation),
    route(contract.listClientMessages, listClientMessages),
    route(contract.writeToClient, writeToClient),
    longRoute(contract.sendFileToClient, (scope, input) =>
      withUpload(scope, (file) => scope.transaction((ctx) => writeToClient(ctx, input, file))),
    ),
    route(contract.withdrawMessage, withdrawMessage),

    route(contract.listColleagues, listColleagues),
    route(contract.listColleagueMessages, listColleagueMessages),
    route(contract.writeToColleague, writeToColleague),
    longRoute(contract.sendFileToColleague, (scope, input) =>
      withUpload(scope, (file) => scope.transaction((ctx) => writeToColleague(ctx, input, file))),
    ),

    route(contract.markRead, markRead),
    route(contract.markUnread, markUnread),
    route(contract.linkToAttachment, linkToAttachment),

    route(saved.listSavedReplies, listSavedReplies),
    route(saved.addSavedReply, addSavedReply),
    route(saved.updateSavedReply, updateSavedReply),
    route(saved.deleteSavedReply, deleteSavedReply),

    portalRoute(portal.listOwnMessages, listOwnMessages),
    portalRoute(portal.countUnreadReplies, countUnreadReplies),
    longPortalRoute(portal.writeToClinic, writeToClinic),
    longPortalRoute(portal.sendFileToClinic, sendFileToClinic),
    portalRoute(portal.markRepliesRead, markRepliesRead),
    portalRoute(portal.linkToOwnAttachment, linkToOwnAttachment),
  ],
  jobs: [tellLater],
};
