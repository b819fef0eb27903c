import { PORTAL, PUBLIC } from './roles.ts';

/** A service that can be booked online at any hour, and two of its free times past the cut-off. */
async function openTimes({ manager, practitioner }) {
  await manager.patch('clinic', { onlineBooking: true });
  await manager.put(`practitioners/${practitioner.id}/hours`, {
    weekly: [1, 2, 3, 4, 5, 6, 7].map((weekday) => ({ weekday, start: '00:00', end: '24:00' })),
  });
  const { id: serviceId } = await practitioner.post('services', {
    name: 'Follow-up',
    durationMinutes: 15,
    price: 4500,
    bookableOnline: true,
  });
  const from = new Date(Date.now() + 72 * 3600_000).toISOString();
  const wanted = { serviceId, practitionerId: practitioner.id };
  const { items } = await practitioner.get('availability/next', { ...wanted, from, limit: 2 });
  return { ...wanted, start: items[0].start, otherStart: items[1].start };
}

async function booked(clinic, { clientId }) {
  const { otherStart, ...slot } = await openTimes(clinic);
  const { id } = await clinic.practitioner.post('appointments', { ...slot, clientId });
  return { id, start: otherStart };
}

const anAppointment = {
  roles: PORTAL,
  input: async (clinic, self) => ({ id: (await booked(clinic, self)).id }),
};

async function wishes(clinic, { clientId }) {
  return { clientId, serviceId: (await openTimes(clinic)).serviceId };
}

export default {
  'GET portal/booking': { roles: PUBLIC },
  'GET portal/booking/times': { roles: PUBLIC },
  'POST portal/booking/holds': { roles: PUBLIC },
  'POST portal/booking/code': { roles: PUBLIC },
  'POST portal/booking/confirm': { roles: PUBLIC },
  'GET portal/appointments': { roles: PORTAL },
  'GET portal/appointments/:id': anAppointment,
  'GET portal/appointments/:id/times': anAppointment,
  'GET portal/appointments/:id/calendar': anAppointment,
  'POST portal/appointments/:id/confirm': anAppointment,
  'POST portal/appointments/:id/cancel': anAppointment,
  'POST portal/appointments/:id/move': { roles: PORTAL, input: booked },
  'POST portal/appointments': {
    roles: PORTAL,
    async input(clinic, { clientId }) {
      const { serviceId, start } = await openTimes(clinic);
      return { clientId, serviceId, start };
    },
  },
  'GET portal/wait-list': { roles: PORTAL },
  'POST portal/wait-list': { roles: PORTAL, input: wishes },
  'DELETE portal/wait-list/:id': {
    roles: PORTAL,
    input: async (clinic, self) => ({
      id: (await clinic.practitioner.post('wait-list', await wishes(clinic, self))).id,
    }),
  },
};
