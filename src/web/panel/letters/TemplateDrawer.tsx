import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { Endpoint } from '../../../shared/contract/endpoint.ts';
import {
  createLetterTemplate,
  updateLetterTemplate,
  type LetterTemplate,
} from '../../../shared/contract/letters.ts';
import { Field } from '../ui/Field.tsx';
import { FormDrawer } from '../ui/FormDrawer.tsx';
import { LetterText } from './LetterText.tsx';

const STARTER = {
  subject: '{{client.name}}',
  body: 'Dear {{recipient.name}},\n\n\n\nYours sincerely,\n\n{{practitioner.signature}}',
};

/** Edits one of the clinic's own templates, copies a built-in one, or without either adds one. */
export function TemplateDrawer(props: {
  template?: LetterTemplate;
  onClose: () => void;
}): ReactNode {
  const { template, onClose } = props;
  const form =
    template?.builtIn === false
      ? { title: 'Edit template', endpoint: updateLetterTemplate, record: template }
      : {
          title: template ? 'Copy of a built-in template' : 'New template',
          submitLabel: 'Add template',
          endpoint: createLetterTemplate,
          initialValues: template ? { ...template, name: `${template.name} (our own)` } : STARTER,
        };
  return (
    <FormDrawer<Endpoint>
      {...form}
      onDone={() => toast.success('Template saved')}
      onClose={onClose}
    >
      <Field name="name" label="Name" required />
      <Field name="subject" label="Subject" required />
      <Field
        name="body"
        label="Letter"
        required
        extra="Fields in double braces are filled in from the record. Put reminders to the writer in [square brackets]."
      >
        <LetterText insertLabel="Insert a merge field" textFor={(field) => `{{${field}}}`} />
      </Field>
    </FormDrawer>
  );
}
