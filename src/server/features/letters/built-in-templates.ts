// Model-written. Words in square brackets are for the writer to replace.
import type { LetterTemplate, TemplateDetails } from '../../../shared/contract/letters.ts';

const SUBJECT = '{{client.name}}, born {{client.dateOfBirth}}';

function letter(...paragraphs: string[]): string {
  return [
    'Dear {{recipient.name}},',
    ...paragraphs,
    'Yours sincerely,',
    '{{practitioner.signature}}',
  ].join('\n\n');
}

/** A template's id is its position, so new ones go at the end. */
const TEMPLATES: TemplateDetails[] = [
  {
    name: 'After the first assessment',
    subject: `Assessment: ${SUBJECT}`,
    body: letter(
      'I assessed {{client.firstName}} on {{visits.first}} and am writing to keep you informed.',
      'Complaint: {{case.complaint}}',
      '[What you found, and what you think is going on]',
      '[The plan you agreed, and how many visits you expect]',
      'I will write again at discharge, or sooner if anything needs your attention.',
    ),
  },
  {
    name: 'Progress report',
    subject: `Progress report: ${SUBJECT}`,
    body: letter(
      '{{client.firstName}} has been in our care since {{visits.first}}, and was last seen on {{visits.last}}.',
      'Complaint: {{case.complaint}}\nVisits so far: {{visits.count}}',
      'We have measured the following:\n{{outcomes.change}}',
      '[The treatment so far, and what comes next]',
      'Please get in touch if you would like to talk this over.',
    ),
  },
  {
    name: 'Request for more sessions',
    subject: `Request for further sessions: ${SUBJECT}`,
    body: letter(
      'I am writing to ask you to extend the cover for {{client.name}}.',
      'Authorisation number: {{case.authorisationNumber}}\nComplaint: {{case.complaint}}\nVisits so far: {{visits.count}} ({{visits.dates}})',
      'We have measured the following:\n{{outcomes.change}}',
      '[How many more sessions you ask for, and what they should achieve]',
      'I would be grateful for your decision before the present cover runs out, so that treatment is not interrupted.',
    ),
  },
  {
    name: 'Discharge summary',
    subject: `Discharge summary: ${SUBJECT}`,
    body: letter(
      '{{client.firstName}} was in our care from {{visits.first}} to {{visits.last}}, and has now been discharged.',
      'Complaint: {{case.complaint}}\nVisits: {{visits.count}}\nReason for discharge: {{case.dischargeReason}}',
      'Over that time we measured the following:\n{{outcomes.change}}',
      '[The advice given, and anything the recipient should follow up]',
      'We would be glad to see {{client.firstName}} again if the need arises.',
    ),
  },
  {
    name: 'Asking for an opinion',
    subject: `Request for your opinion: ${SUBJECT}`,
    body: letter(
      'I would value your opinion on {{client.firstName}}, who has been in our care since {{visits.first}}.',
      'Complaint: {{case.complaint}}\nVisits so far: {{visits.count}}',
      '[What concerns you, what you are asking for, and how soon]',
      'Thank you for your help.',
    ),
  },
];

export const BUILT_IN_TEMPLATES: LetterTemplate[] = TEMPLATES.map((template, index) => ({
  ...template,
  id: `00000000-0000-4000-8000-${String(index + 1).padStart(12, '0')}`,
  builtIn: true,
  archived: false,
  version: 1,
}));

/** What a letter without a template starts as. */
export const BLANK_LETTER = { subject: '{{client.name}}', body: letter('') };
