// Good requests for the public endpoints that take more than a token, which the walk has none for.
import { samples } from '../api/walk.ts';
import { caller } from '../support/caller.ts';
import { newEmail, PASSWORD } from '../support/clinic.ts';
import { nextCode, nextMail } from '../support/outbox.ts';

const person = () => ({ firstName: 'Ada', lastName: 'Okafor', email: newEmail() });

async function freeTime(clinic) {
  const { serviceId, start } = await samples['POST portal/appointments'].input(clinic, {});
  return { clinicId: clinic.id, serviceId, start };
}
const visitor = async (clinic) => ({
  ...(await freeTime(clinic)),
  ...person(),
  dateOfBirth: '1980-04-03',
  phone: '07700 900123',
});

async function formLink(clinic) {
  const { id, templateId } = await samples['POST clients/:id/forms'].input(clinic);
  const { link } = await clinic.practitioner.post(`clients/${id}/forms`, { templateId });
  return { token: link.split('#')[1], answers: [{ questionId: 'a', value: true }] };
}

const ofClinic = ({ id }) => ({ id, clinicId: id, size: '192', email: newEmail() });
const ofManager = ({ manager }) => ({ email: manager.email, password: PASSWORD, code: '000000' });

export const publicSamples = {
  'POST auth/register': () => ({ ...person(), password: PASSWORD, clinicName: 'Quay Physio' }),
  'POST auth/login': ofManager,
  'POST auth/forgot': ofManager,
  'POST auth/reset': ofManager,
  'POST auth/verify/email': ofManager,
  async 'POST auth/invitation/accept'({ site, manager }) {
    const { email, ...name } = person();
    await manager.post('invitations', { email, role: 'STAFF' });
    const [, token] = /#(\S+)/.exec((await nextMail(site, email)).text);
    return { token, ...name, password: PASSWORD };
  },
  'GET portal/clinic': ofClinic,
  'GET portal/clinics/:id/logo': ofClinic,
  'GET portal/clinics/:id/manifest': ofClinic,
  'GET portal/clinics/:id/icons/:size': ofClinic,
  'POST portal/auth/code': ofClinic,
  'POST portal/auth/verify': (clinic) => ({ ...ofClinic(clinic), code: '000000' }),
  'POST portal/form': formLink,
  'POST portal/form/submit': formLink,
  'GET portal/booking': freeTime,
  'GET portal/booking/times': freeTime,
  'POST portal/booking/holds': freeTime,
  'POST portal/booking/code': visitor,
  async 'POST portal/booking/confirm'(clinic) {
    const details = await visitor(clinic);
    await caller(clinic.site).post('portal/booking/code', details);
    return { ...details, code: await nextCode(clinic.site, details.email) };
  },
};
