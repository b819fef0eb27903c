import { FRONT_DESK, PRACTITIONER, PUBLIC, TEAM } from './roles.ts';

const DATES = { from: '2031-03-03', to: '2031-03-09' };
const made = new WeakMap();
let bookings = 0;

/** A class, so that the same ids serve every call, at a time that no other sample has. */
async function booking({ practitioner }) {
  if (!made.has(practitioner)) {
    const client = await practitioner.post('clients', { firstName: 'Ada' });
    const service = await practitioner.post('services', {
      name: 'Pilates',
      durationMinutes: 30,
      price: 1500,
      capacity: 6,
    });
    made.set(practitioner, {
      clientId: client.id,
      serviceId: service.id,
      practitionerId: practitioner.id,
    });
  }
  const start = new Date(Date.parse('2031-03-03T00:00Z') + bookings++ * 3_600_000).toISOString();
  return { ...made.get(practitioner), start };
}

const book = async (clinic) =>
  clinic.practitioner.post('appointments', {
    ...(await booking(clinic)),
    rrule: 'FREQ=YEARLY;COUNT=2',
  });
const wait = async (clinic) => clinic.practitioner.post('wait-list', await booking(clinic));

const desk = (input = undefined) => ({ roles: FRONT_DESK, input });
const onAppointment = (fields = {}) =>
  desk(async (clinic) => ({ id: (await book(clinic)).id, ...fields }));
const onMany = (fields = {}) =>
  desk(async (clinic) => ({ ids: (await book(clinic)).bookedIds, ...fields }));
const onSession = (fields = {}) =>
  desk(async (clinic) => ({ id: (await book(clinic)).sessionId, ...fields }));
const onEntry = (fields = {}) =>
  desk(async (clinic) => ({ id: (await wait(clinic)).id, ...fields }));
const ofService = (fields = {}) =>
  desk(async (clinic) => ({ serviceId: (await booking(clinic)).serviceId, ...fields }));

export default {
  'GET appointments/preview': desk(booking),
  'POST appointments': desk(booking),
  'GET appointments': desk(),
  'GET appointments/:id': onAppointment(),
  'GET appointments/:id/history': onAppointment(),
  'PATCH appointments/:id': onAppointment({ note: 'Bring shorts' }),
  'POST appointments/:id/status': onAppointment({ status: 'ARRIVED' }),
  'POST appointments/bulk/status': onMany({ status: 'CONFIRMED' }),
  'POST appointments/bulk/undo-status': onMany(),
  'POST appointments/bulk/case': onMany({ caseId: null }),
  'POST appointments/bulk/move': desk(async (clinic) => ({
    moves: [{ id: (await book(clinic)).id, mode: 'VIDEO' }],
  })),
  'GET practitioners/:id/upcoming-appointments': {
    roles: TEAM,
    input: ({ practitioner }) => ({ id: practitioner.id }),
  },

  'GET appointments/:id/series/preview': onAppointment({ scope: 'ALL', mode: 'VIDEO' }),
  'PATCH appointments/:id/series': onAppointment({ scope: 'ALL', mode: 'VIDEO' }),
  'POST appointments/:id/series/cancel': onAppointment({ scope: 'FOLLOWING' }),

  'GET calendar': desk(({ practitioner }) => ({ ...DATES, practitionerIds: [practitioner.id] })),
  'GET calendar/hours': desk(({ practitioner }) => ({
    ...DATES,
    practitionerIds: [practitioner.id],
  })),
  'POST sessions': desk(booking),
  'GET sessions/:id': onSession(),
  'PATCH sessions/:id': onSession({ capacity: 8 }),
  'POST sessions/:id/cancel': onSession(),
  'GET availability': ofService(DATES),
  'GET availability/next': ofService(),

  'GET calendar-feed': { roles: PRACTITIONER },
  'POST calendar-feed': { roles: PRACTITIONER },
  'DELETE calendar-feed': { roles: PRACTITIONER },
  'GET feeds/:token/diary.ics': { roles: PUBLIC },

  'GET wait-list': desk(),
  'POST wait-list': desk(booking),
  'GET wait-list/:id': onEntry(),
  'PATCH wait-list/:id': onEntry({ urgency: 'URGENT' }),
  'GET wait-list/matches': desk(({ practitioner }) => ({
    practitionerId: practitioner.id,
    start: '2031-03-03T09:00:00Z',
    end: '2031-03-03T10:00:00Z',
  })),
};
