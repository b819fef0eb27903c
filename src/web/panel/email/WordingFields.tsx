import type { ReactNode } from 'react';
import { MAIL_FIELDS } from '../../../shared/merge-fields.ts';
import { LetterText } from '../letters/LetterText.tsx';
import { Field } from '../ui/Field.tsx';

export const STARTER = {
  subject: '',
  body: 'Dear {{client.firstName}},\n\n\n\nKind regards,\n{{practitioner.name}}',
};

/** The subject and body of a mail or its template. */
export function WordingFields(): ReactNode {
  return (
    <>
      <Field name="subject" label="Subject" required />
      <Field
        name="body"
        label="Message"
        required
        extra="Fields in double braces are filled in for each client."
      >
        <LetterText
          insertLabel="Insert a merge field"
          textFor={(field) => (MAIL_FIELDS.includes(field) ? `{{${field}}}` : undefined)}
        />
      </Field>
    </>
  );
}
