import { randomUUID } from 'node:crypto';
import { MANAGER, TEAM } from './roles.ts';

const OWN_HOURS = ['MANAGER', 'PRACTITIONER'];
const ofPractitioner =
  (more = {}) =>
  ({ practitioner }) => ({ id: practitioner.id, ...more });

const lunch = ({ practitioner }) => ({
  practitionerId: practitioner.id,
  kind: 'BREAK',
  start: '2031-03-03T12:00:00Z',
  end: '2031-03-03T13:00:00Z',
});
const holiday = () => ({ name: 'New Year', firstDay: '2031-01-01' });
const room = () => ({ name: `Room ${randomUUID().slice(0, 8)}` });
const existing = (path, details) => async (clinic) => ({
  id: (await clinic.manager.post(path, details(clinic))).id,
});

export default {
  'GET practitioners/:id/hours': { roles: TEAM, input: ofPractitioner() },
  'PUT practitioners/:id/hours': {
    roles: OWN_HOURS,
    input: ofPractitioner({ weekly: [{ weekday: 1, start: '09:00', end: '17:00' }] }),
  },
  'PUT practitioners/:id/hours/:date': {
    roles: OWN_HOURS,
    input: ofPractitioner({ date: '2031-03-04', spans: [] }),
  },
  'DELETE practitioners/:id/hours/:date': {
    roles: OWN_HOURS,
    input: ofPractitioner({ date: '2031-03-04' }),
  },
  'GET time-off': {
    roles: TEAM,
    input: () => ({ from: '2031-03-01T00:00:00Z', to: '2031-04-01T00:00:00Z' }),
  },
  'POST time-off': { roles: TEAM, input: lunch },
  'PATCH time-off/:id': { roles: TEAM, input: existing('time-off', lunch) },
  'DELETE time-off/:id': { roles: TEAM, input: existing('time-off', lunch) },
  'GET closed-days': { roles: TEAM },
  'POST closed-days': { roles: MANAGER, input: holiday },
  'DELETE closed-days/:id': { roles: MANAGER, input: existing('closed-days', holiday) },
  'GET rooms': { roles: TEAM },
  'POST rooms': { roles: MANAGER, input: room },
  'PATCH rooms/:id': { roles: MANAGER, input: existing('rooms', room) },
};
