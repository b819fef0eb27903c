import { PORTAL } from './roles.ts';

const FORM = { name: 'Sleep', questions: [{ id: 'a', kind: 'YES_NO', label: 'Do you sleep?' }] };
const lines = [{ description: 'Treatment', quantity: 1, unitPrice: 5000, taxRate: 0 }];

const own = (_clinic, { clientId }) => ({ clientId });

async function aForm({ practitioner }, { clientId }) {
  const { id: templateId } = await practitioner.post('form-templates', FORM);
  return { id: (await practitioner.post(`clients/${clientId}/forms`, { templateId })).id };
}

export default {
  'GET portal/forms': { roles: PORTAL, input: own },
  'GET portal/forms/:id': { roles: PORTAL, input: aForm },
  'POST portal/forms/:id/submit': {
    roles: PORTAL,
    input: async (clinic, self) => ({ ...(await aForm(clinic, self)), answers: [] }),
  },
  'GET portal/invoices': { roles: PORTAL },
  'GET portal/invoices/:id/pdf': {
    roles: PORTAL,
    input: async ({ practitioner }, { clientId }) => ({
      id: (await practitioner.post('invoices', { clientId, lines, issue: true })).id,
    }),
  },
  'GET portal/receipts': { roles: PORTAL },
  'GET portal/receipts/:id/pdf': {
    roles: PORTAL,
    input: async ({ practitioner }, { clientId }) => ({
      id: (await practitioner.post('payments', { clientId, amount: 100, method: 'CASH' })).id,
    }),
  },
  'GET portal/vouchers': {
    roles: PORTAL,
    async input({ practitioner }, { clientId }) {
      await practitioner.post('vouchers', { kind: 'GIFT', amount: 100, holderIds: [clientId] });
      return {};
    },
  },
  'GET portal/details': { roles: PORTAL, input: own },
  'PATCH portal/details': { roles: PORTAL, input: own },
  'GET portal/consents': { roles: PORTAL, input: own },
  'POST portal/consents': {
    roles: PORTAL,
    input: (_clinic, { clientId }) => ({ clientId, kind: 'MARKETING', given: true }),
  },
};
