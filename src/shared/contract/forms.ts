import * as z from 'zod';
import { FORM_LIMITS, hasChoices, QUESTION_KINDS, SIGNATURE_CANVAS } from '../form-basics.ts';
import { endpoint } from './endpoint.ts';
import {
  ById,
  clearable,
  Email,
  Id,
  ListQuery,
  Nothing,
  pageOf,
  QueryBoolean,
  requiredText,
  text,
  Version,
} from './fields.ts';
import { strokeOn } from './strokes.ts';

const FORM_CONSENTS = ['TREATMENT', 'REMINDERS', 'MARKETING'] as const;

const allDiffer = (values: string[]): boolean => new Set(values).size === values.length;

const Choice = z.object({
  label: requiredText(200),
  score: z.number().min(-1000).max(1000).multipleOf(0.01).nullable().default(null),
});
export type Choice = z.output<typeof Choice>;

const QuestionFields = z.object({
  /** Chosen by whoever builds the form; answers refer to it. */
  id: requiredText(40),
  kind: z.enum(QUESTION_KINDS),
  label: requiredText(500),
  /** Shown beneath the label. For a consent, the wording that is agreed to. */
  help: text(5000).default(''),
  required: z.boolean().default(false),
  choices: z.array(Choice).max(FORM_LIMITS.choices).default([]),
  /** A SCALE's number is added to the score. */
  scored: z.boolean().default(false),
  /** Which of the client's consents the answer to a CONSENT is recorded as. */
  consent: z.enum(FORM_CONSENTS).nullable().default(null),
});

export const Question = QuestionFields.refine(
  ({ kind, choices }) => !hasChoices(kind) || choices.length >= 2,
  { path: ['choices'], message: 'Give at least two choices' },
).refine(({ choices }) => allDiffer(choices.map(({ label }) => label)), {
  path: ['choices'],
  message: 'Two choices have the same words',
});
export type Question = z.output<typeof Question>;

/** Text, a date or a choice's label; the labels of several choices; a scale's number; yes or no. */
const AnswerValue = z.union([
  text(FORM_LIMITS.answerCharacters),
  z.array(text(200)).max(FORM_LIMITS.choices),
  z.number(),
  z.boolean(),
]);
export type AnswerValue = z.output<typeof AnswerValue>;
const Answers = z
  .array(z.object({ questionId: requiredText(40), value: AnswerValue }))
  .max(FORM_LIMITS.questions);
export type Answers = z.output<typeof Answers>;

const Signature = z.object({
  name: requiredText(200),
  /** Without strokes, the typed name is the signature. */
  strokes: z.array(strokeOn(SIGNATURE_CANVAS)).max(FORM_LIMITS.signatureStrokes).default([]),
});
export type Signature = z.output<typeof Signature>;

const FormTemplateDetails = z.object({
  name: requiredText(100),
  introduction: clearable(text(5000)),
  questions: z
    .array(Question)
    .min(1, 'Add at least one question')
    .max(FORM_LIMITS.questions)
    .refine((questions) => allDiffer(questions.map(({ id }) => id)), 'Two questions have one id')
    .refine(
      (questions) =>
        allDiffer(questions.flatMap(({ kind, consent }) => (kind === 'CONSENT' && consent) || [])),
      'Two questions record the same consent',
    ),
  needsSignature: z.boolean().optional(),
});
export type FormTemplateDetails = z.output<typeof FormTemplateDetails>;

export const BlankForm = z.object({
  name: z.string(),
  introduction: z.string().nullable(),
  questions: z.array(QuestionFields),
  needsSignature: z.boolean(),
});
export type BlankForm = z.output<typeof BlankForm>;

export const FormTemplate = BlankForm.extend({ id: Id, archived: z.boolean(), version: Version });
export type FormTemplate = z.output<typeof FormTemplate>;

export const listFormTemplates = endpoint({
  method: 'GET',
  path: 'form-templates',
  summary: 'List the clinic’s forms by name',
  permission: 'clients.read',
  input: ListQuery.extend({ archived: QueryBoolean.default(false) }),
  output: pageOf(FormTemplate),
  reads: ['forms'],
});

export const readFormTemplate = endpoint({
  method: 'GET',
  path: 'form-templates/:id',
  summary: 'One of the clinic’s forms',
  permission: 'clients.read',
  input: ById,
  output: FormTemplate,
  reads: ['forms'],
});

export const createFormTemplate = endpoint({
  method: 'POST',
  path: 'form-templates',
  summary: 'Add a form',
  permission: 'clinical.write',
  input: FormTemplateDetails,
  output: FormTemplate,
  changes: ['forms'],
});

export const updateFormTemplate = endpoint({
  method: 'PATCH',
  path: 'form-templates/:id',
  summary: 'Change, archive or restore a form; those already sent or filled in stay as they are',
  permission: 'clinical.write',
  input: FormTemplateDetails.partial().extend({
    id: Id,
    archived: z.boolean().optional(),
    version: Version.optional(),
  }),
  output: FormTemplate,
  changes: ['forms'],
});

/** What the front desk may know of a client's form: no answer and no score. */
export const ClientForm = z.object({
  id: Id,
  clientId: Id,
  templateId: Id,
  name: z.string(),
  status: z.enum(['SENT', 'EXPIRED', 'DONE']),
  mailed: z.boolean(),
  sentAt: z.string(),
  expiresAt: z.string(),
  submittedAt: z.string().nullable(),
});
export type ClientForm = z.output<typeof ClientForm>;

const SentForm = ClientForm.extend({ link: z.string().describe('Given only this once.') });
export type SentForm = z.output<typeof SentForm>;

export const FilledForm = BlankForm.extend({
  id: Id,
  clientId: Id,
  templateId: Id,
  submittedAt: z.string(),
  answers: Answers,
  signature: Signature.nullable(),
  score: z.number().nullable(),
});
export type FilledForm = z.output<typeof FilledForm>;

export const listClientForms = endpoint({
  method: 'GET',
  path: 'clients/:id/forms',
  summary: 'The forms that a client was sent, newest first, and whether each is done',
  permission: 'clients.read',
  input: ListQuery.omit({ search: true }).extend({ id: Id }),
  output: pageOf(ClientForm),
  reads: ['forms'],
});

export const sendForm = endpoint({
  method: 'POST',
  path: 'clients/:id/forms',
  summary: 'Make a single-use link to a form, and mail it if `mailTo` is given',
  permission: 'clients.write',
  input: z.object({ id: Id, templateId: Id, mailTo: clearable(Email) }),
  output: SentForm,
  changes: ['forms'],
});

export const resendForm = endpoint({
  method: 'POST',
  path: 'forms/:id/resend',
  summary: 'Make a new link to a form that is not done, which replaces the earlier one',
  permission: 'clients.write',
  input: z.object({ id: Id, mailTo: clearable(Email) }),
  output: SentForm,
  changes: ['forms'],
});

export const revokeForm = endpoint({
  method: 'DELETE',
  path: 'forms/:id',
  summary: 'Withdraw a form that is not done, so that its link stops working',
  permission: 'clients.write',
  input: ById,
  output: Nothing,
  message: 'The link is revoked',
  changes: ['forms'],
});

export const listFilledForms = endpoint({
  method: 'GET',
  path: 'clients/:id/filled-forms',
  summary: 'The forms that a client filled in, newest first, with answers and scores',
  permission: 'clinical.read',
  input: ListQuery.omit({ search: true }).extend({ id: Id }),
  output: pageOf(FilledForm),
  reads: ['forms'],
});

export const downloadForm = endpoint({
  method: 'GET',
  path: 'forms/:id/pdf',
  summary: 'A filled form as a PDF',
  permission: 'clinical.read',
  input: ById,
  output: Nothing,
  download: 'application/pdf',
});

export const Filling = z.object({ answers: Answers, signature: Signature.optional() });
export type Filling = z.output<typeof Filling>;

const ByLink = z.object({
  token: z.string().min(1).max(200).describe('What follows # in the link.'),
});

export const openForm = endpoint({
  method: 'POST',
  path: 'portal/form',
  summary: 'The form behind a link, without its scores; changes nothing',
  permission: 'public',
  input: ByLink,
  output: BlankForm.extend({
    clinicName: z.string(),
    /** So that a parent can tell one child's form from another's. */
    firstName: z.string().nullable(),
  }),
});

export const submitForm = endpoint({
  method: 'POST',
  path: 'portal/form/submit',
  summary: 'Hand in the form behind a link, which uses the link up',
  permission: 'public',
  input: ByLink.extend(Filling.shape),
  output: Nothing,
});
