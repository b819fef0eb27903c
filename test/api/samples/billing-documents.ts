import { FRONT_DESK, PRACTITIONER } from './roles.ts';

const aPayer = ({ practitioner }) => practitioner.post('clients', { firstName: 'Ada' });
const lines = [{ description: 'Treatment', quantity: 1, unitPrice: 5000, taxRate: 0 }];
const anInvoice = async (clinic) =>
  clinic.practitioner.post('invoices', { clientId: (await aPayer(clinic)).id, lines, issue: true });
const aPayment = async (clinic) =>
  clinic.practitioner.post('payments', {
    clientId: (await aPayer(clinic)).id,
    amount: 100,
    method: 'CASH',
  });
const aVoucher = ({ practitioner }) => practitioner.post('vouchers', { kind: 'GIFT', amount: 100 });

const pdfAndMail = (path, roles, make) => ({
  [`GET ${path}/pdf`]: { roles, input: async (clinic) => ({ id: (await make(clinic)).id }) },
  [`POST ${path}/mail`]: {
    roles,
    input: async (clinic) => ({ id: (await make(clinic)).id, email: 'ada@example.test' }),
  },
});

export default {
  ...pdfAndMail('invoices/:id', PRACTITIONER, anInvoice),
  ...pdfAndMail('payments/:id', PRACTITIONER, aPayment),
  ...pdfAndMail('payers/:id/statement', PRACTITIONER, aPayer),
  ...pdfAndMail('vouchers/:id', FRONT_DESK, aVoucher),
};
