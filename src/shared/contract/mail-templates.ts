import * as z from 'zod';
import { Wording } from './email.ts';
import { endpoint } from './endpoint.ts';
import { Id, Nothing, pageOf, Version, requiredText } from './fields.ts';

const TemplateDetails = Wording.extend({ name: requiredText(100) });

export const MailTemplate = z.object({
  id: Id,
  name: z.string(),
  subject: z.string(),
  body: z.string(),
  archived: z.boolean(),
  version: Version,
});
export type MailTemplate = z.output<typeof MailTemplate>;

export const listMailTemplates = endpoint({
  method: 'GET',
  path: 'mail-templates',
  summary: 'The clinic’s mail templates by name, archived ones too',
  permission: 'email.read',
  input: Nothing,
  output: pageOf(MailTemplate),
  reads: ['email'],
});

export const createMailTemplate = endpoint({
  method: 'POST',
  path: 'mail-templates',
  summary: 'Add a mail template; an unknown merge field is refused by name',
  permission: 'email.write',
  input: TemplateDetails,
  output: MailTemplate,
  changes: ['email'],
});

export const updateMailTemplate = endpoint({
  method: 'PATCH',
  path: 'mail-templates/:id',
  summary: 'Change, archive or restore a mail template',
  permission: 'email.write',
  input: TemplateDetails.partial().extend({
    id: Id,
    archived: z.boolean().optional(),
    version: Version.optional(),
  }),
  output: MailTemplate,
  changes: ['email'],
});
