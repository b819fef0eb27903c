import { MailOutlined } from '@ant-design/icons';
import { Button, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { openClient } from '../../../shared/contract/clients.ts';
import { readContact } from '../../../shared/contract/contacts.ts';
import { mailLetter, type Letter } from '../../../shared/contract/letters.ts';
import { useApi } from '../../lib/use-api.ts';
import { ActionDialog } from '../billing/parts/ActionDialog.tsx';
import { Field } from '../ui/Field.tsx';

/** Proposes the address of the letter's contact or, if it has none, the client's. */
export function MailLetter({
  letter: { id, recipientId, clientId },
}: {
  letter: Letter;
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const contact = useApi(readContact, recipientId ? { id: recipientId } : null);
  const client = useApi(openClient, recipientId ? null : { id: clientId });
  const { data, isPending } = recipientId ? contact : client;
  return (
    <>
      <Button icon={<MailOutlined aria-hidden />} onClick={() => setOpen(true)}>
        Mail
      </Button>
      {isOpen && !isPending && (
        <ActionDialog
          title="Mail the letter"
          submitLabel="Send"
          endpoint={mailLetter}
          request={{ id }}
          initialValues={{ email: data?.email }}
          onClose={() => setOpen(false)}
        >
          <Field
            name="email"
            label="E-mail"
            required
            extra="Check the address: the letter is attached as a PDF that anyone can open."
          />
          <Field name="message" label="Covering note" extra="Optional.">
            <Input.TextArea autoSize={{ minRows: 3, maxRows: 10 }} />
          </Field>
        </ActionDialog>
      )}
    </>
  );
}
