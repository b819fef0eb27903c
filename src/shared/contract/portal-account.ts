// A client's paperwork in the portal: forms, invoices, balances, details and consents.
import * as z from 'zod';
import { Client, ClientDetails } from './clients.ts';
import { endpoint } from './endpoint.ts';
import { ById, Id, ListQuery, Nothing, pageOf, Version } from './fields.ts';
import { BlankForm, Filling } from './forms.ts';
import { CONSENT_KINDS } from './people.ts';

const OfClient = z.object({ clientId: Id });
const Paging = ListQuery.omit({ search: true });
export type Paging = z.output<typeof Paging>;

export const listOpenForms = endpoint({
  method: 'GET',
  path: 'portal/forms',
  summary: 'The forms that a client has yet to fill in, oldest first',
  permission: 'portal',
  input: OfClient,
  output: z.object({
    items: z.array(z.object({ id: Id, name: z.string(), expiresAt: z.string() })),
  }),
});

export const readOpenForm = endpoint({
  method: 'GET',
  path: 'portal/forms/:id',
  summary: 'A form to fill in, without its scores; 404 once it is done or has expired',
  permission: 'portal',
  input: ById,
  output: BlankForm.extend({ clientId: Id }),
});

export const submitOpenForm = endpoint({
  method: 'POST',
  path: 'portal/forms/:id/submit',
  summary: 'Hand in a form, which also ends its link',
  permission: 'portal',
  input: ById.extend(Filling.shape),
  output: Nothing,
  changes: ['forms', 'clients'],
});

const OwnInvoice = z.object({
  id: Id,
  clientId: Id,
  kind: z.enum(['INVOICE', 'CREDIT_NOTE']),
  number: z.string(),
  date: z.string(),
  dueDate: z.string().nullable(),
  total: z.int(),
  paid: z.int(),
  balance: z.int(),
  isOverdue: z.boolean(),
  /** These two only while something is left to pay. */
  paymentDetails: z.string().nullable(),
  paymentLink: z.string().nullable(),
});
export type OwnInvoice = z.output<typeof OwnInvoice>;

export const listOwnInvoices = endpoint({
  method: 'GET',
  path: 'portal/invoices',
  summary: 'The issued invoices and credit notes that are this login’s to see: unpaid, then newest',
  permission: 'portal',
  input: Paging,
  output: pageOf(OwnInvoice).extend({ leftToPay: z.int() }),
});

export const downloadOwnInvoice = endpoint({
  method: 'GET',
  path: 'portal/invoices/:id/pdf',
  summary: 'One of those as a PDF',
  permission: 'portal',
  input: ById,
  output: Nothing,
  download: 'application/pdf',
});

const OwnReceipt = z.object({
  id: Id,
  number: z.string(),
  date: z.string(),
  amount: z.int().describe('Negative for a refund.'),
});
export type OwnReceipt = z.output<typeof OwnReceipt>;

export const listOwnReceipts = endpoint({
  method: 'GET',
  path: 'portal/receipts',
  summary: 'The payments and refunds that are this login’s to see, newest first',
  permission: 'portal',
  input: Paging,
  output: pageOf(OwnReceipt),
});

export const downloadOwnReceipt = endpoint({
  method: 'GET',
  path: 'portal/receipts/:id/pdf',
  summary: 'One of those as a PDF',
  permission: 'portal',
  input: ById,
  output: Nothing,
  download: 'application/pdf',
});

const OwnVoucher = z.object({
  id: Id,
  kind: z.enum(['GIFT', 'PACK']),
  name: z.string().nullable(),
  /** Those of the login's clients whom it is for. */
  clientIds: z.array(Id),
  /** Only of a gift that is meant for one of them. */
  code: z.string().nullable(),
  /** Money for a gift, sessions for a pack. */
  left: z.int(),
  outOf: z.int(),
  services: z.array(z.string()),
  expiresOn: z.string().nullable(),
});
export type OwnVoucher = z.output<typeof OwnVoucher>;

export const listOwnVouchers = endpoint({
  method: 'GET',
  path: 'portal/vouchers',
  summary: 'The gifts and packs that the login’s clients can still use',
  permission: 'portal',
  input: Nothing,
  output: z.object({ items: z.array(OwnVoucher) }),
});

export const CONTACT_DETAILS = {
  phone: true,
  otherPhone: true,
  addressLine1: true,
  addressLine2: true,
  city: true,
  region: true,
  postcode: true,
  country: true,
  emergencyContact: true,
} as const;
const CALLED = { preferredName: true, pronouns: true } as const;

const OwnDetails = Client.pick({
  ...CALLED,
  firstName: true,
  lastName: true,
  dateOfBirth: true,
  version: true,
}).extend({
  contact: Client.pick(CONTACT_DETAILS)
    .nullable()
    .describe('Null where they may be another guardian’s.'),
});
export type OwnDetails = z.output<typeof OwnDetails>;

export const readOwnDetails = endpoint({
  method: 'GET',
  path: 'portal/details',
  summary: 'A client’s own details',
  permission: 'portal',
  input: OfClient,
  output: OwnDetails,
});

export const updateOwnDetails = endpoint({
  method: 'PATCH',
  path: 'portal/details',
  summary: 'Change what a client is called and, where they are shown, their contact details',
  permission: 'portal',
  input: ClientDetails.pick({ ...CALLED, ...CONTACT_DETAILS }).extend({
    clientId: Id,
    version: Version.optional(),
  }),
  output: OwnDetails,
  changes: ['clients'],
});

const Decision = z.object({ kind: z.enum(CONSENT_KINDS), given: z.boolean() });
const OwnConsents = z.object({ items: z.array(Decision.extend({ decidedOn: z.string() })) });
export type OwnConsents = z.output<typeof OwnConsents>;

export const listOwnConsents = endpoint({
  method: 'GET',
  path: 'portal/consents',
  summary: 'What holds now of each consent that a client has been asked for',
  permission: 'portal',
  input: OfClient,
  output: OwnConsents,
});

export const decideOwnConsent = endpoint({
  method: 'POST',
  path: 'portal/consents',
  summary: 'Give, refuse or withdraw a consent, as of today',
  permission: 'portal',
  input: OfClient.extend(Decision.shape),
  output: OwnConsents,
  changes: ['clients'],
});
