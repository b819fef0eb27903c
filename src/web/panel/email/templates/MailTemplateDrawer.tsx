import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { type Wording } from '../../../../shared/contract/email.ts';
import type { Endpoint } from '../../../../shared/contract/endpoint.ts';
import {
  createMailTemplate,
  updateMailTemplate,
  type MailTemplate,
} from '../../../../shared/contract/mail-templates.ts';
import { Field } from '../../ui/Field.tsx';
import { FormDrawer } from '../../ui/FormDrawer.tsx';
import { STARTER, WordingFields } from '../WordingFields.tsx';

interface Props {
  /** The one to edit. Without it, one is added. */
  template?: MailTemplate;
  startWith?: Wording;
  onClose: () => void;
}

export function MailTemplateDrawer({ template, startWith = STARTER, onClose }: Props): ReactNode {
  const form = template
    ? { title: 'Edit template', endpoint: updateMailTemplate, record: template }
    : { title: 'New template', endpoint: createMailTemplate, initialValues: startWith };
  return (
    <FormDrawer<Endpoint>
      {...form}
      onClose={onClose}
      onDone={() => toast.success('Template saved')}
    >
      <Field name="name" label="Name" required />
      <WordingFields />
    </FormDrawer>
  );
}
