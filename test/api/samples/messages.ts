import { withFile } from '../../support/caller.ts';
import { PNG } from '../../support/pictures.ts';
import { FRONT_DESK, PORTAL } from './roles.ts';

const text = 'See you on Tuesday';
const file = ['knee.png', PNG];
const desk = (input) => ({ roles: FRONT_DESK, input });
const portal = (input) => ({ roles: PORTAL, input });
const plus = (input, more) => async (clinic, self) => ({ ...(await input(clinic, self)), ...more });

const aClient = async ({ practitioner }) => ({
  id: (await practitioner.post('clients', { firstName: 'Ada' })).id,
});
const write = async ({ practitioner }, clientId) => ({
  id: (await practitioner.post(`clients/${clientId}/messages/file`, withFile(...file))).id,
});
const aMessage = async (clinic) => write(clinic, (await aClient(clinic)).id);
async function aConversation(clinic) {
  const client = await aClient(clinic);
  await clinic.practitioner.post(`clients/${client.id}/messages`, { text });
  return client;
}
const aColleague = ({ practitioner, staff }, self) => ({
  id: self.id === staff.id ? practitioner.id : staff.id,
});
const aSavedReply = async ({ staff }) => ({
  id: (await staff.post('saved-replies', { name: 'Parking', text })).id,
});
const ofSelf = (_clinic, { clientId }) => ({ clientId });
const aReply = (clinic, { clientId }) => write(clinic, clientId);

export default {
  'GET conversations': desk(() => ({ view: 'OPEN', search: 'tuesday' })),
  'GET clients/:id/conversation': desk(aConversation),
  'PATCH clients/:id/conversation': desk(async (clinic) => ({
    ...(await aConversation(clinic)),
    assigneeId: clinic.staff.id,
  })),
  'GET clients/:id/messages': desk(aConversation),
  'POST clients/:id/messages': desk(plus(aClient, { text })),
  'POST clients/:id/messages/file': desk(plus(aClient, { file })),

  'GET colleagues': desk(() => ({ search: 'tuesday' })),
  'GET colleagues/:id/messages': desk(aColleague),
  'POST colleagues/:id/messages': desk(plus(aColleague, { text })),
  'POST colleagues/:id/messages/file': desk(plus(aColleague, { file })),

  'POST messages/:id/read': desk(aMessage),
  'POST messages/:id/unread': desk(aMessage),
  'POST messages/:id/withdraw': desk(aMessage),
  'GET messages/:id/link': desk(aMessage),

  'GET saved-replies': desk(),
  'POST saved-replies': desk(() => ({ name: 'Parking', text })),
  'PATCH saved-replies/:id': desk(aSavedReply),
  'DELETE saved-replies/:id': desk(aSavedReply),

  'GET portal/messages': portal(ofSelf),
  'GET portal/messages/unread': portal(),
  'POST portal/messages': portal(plus(ofSelf, { text })),
  'POST portal/messages/file': portal(plus(ofSelf, { file })),
  'POST portal/messages/:id/read': portal(aReply),
  'GET portal/messages/:id/link': portal(aReply),
};
