import { Button, Checkbox, Flex, Input, Modal, QRCode, Select, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Client } from '../../../shared/contract/clients.ts';
import {
  listFormTemplates,
  resendForm,
  sendForm,
  type ClientForm,
  type SentForm,
} from '../../../shared/contract/forms.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { useApi } from '../../lib/use-api.ts';
import { ApiForm } from '../ui/ApiForm.tsx';
import { Field } from '../ui/Field.tsx';
import { useFormat } from '../ui/me.ts';
import { useReturnFocus } from '../ui/use-return-focus.ts';

interface Props {
  client: Client;
  /** The form whose link is being replaced. */
  again?: ClientForm;
  onClose: () => void;
}

export function SendFormDialog({ client, again, onClose }: Props): ReactNode {
  useReturnFocus();
  const templates = useApi(listFormTemplates, { pageSize: LIMITS.pageSize }).data?.items;
  const [sent, setSent] = useState<SentForm>();
  const [isMailed, setMailed] = useState(false);
  const only = templates?.length === 1 ? templates[0] : undefined;
  return (
    <Modal
      open
      title={sent?.name ?? again?.name ?? 'Send a form'}
      footer={null}
      width={440}
      onCancel={onClose}
    >
      {sent ? (
        <SentLink form={sent} onClose={onClose} />
      ) : (
        <ApiForm
          key={only?.id}
          endpoint={again ? resendForm : sendForm}
          initialValues={{ mailTo: client.email, templateId: again ? undefined : only?.id }}
          toRequest={(values) => ({ ...values, id: again?.id ?? client.id })}
          submitLabel={isMailed ? 'Mail the link' : 'Show link and QR code'}
          block
          onDone={setSent}
        >
          {again ? (
            <p>The earlier link will stop working.</p>
          ) : (
            <Field name="templateId" label="Form" required>
              <Select
                loading={!templates}
                placeholder="Choose a form"
                options={templates?.map(({ id, name }) => ({ value: id, label: name }))}
              />
            </Field>
          )}
          <Checkbox
            disabled={client.deceased}
            checked={isMailed}
            onChange={({ target }) => setMailed(target.checked)}
            style={{ marginBottom: 16 }}
          >
            Mail it too
          </Checkbox>
          {isMailed && (
            <Field name="mailTo" label="E-mail" required>
              <Input type="email" />
            </Field>
          )}
        </ApiForm>
      )}
    </Modal>
  );
}

function SentLink({
  form: { link, mailed, expiresAt },
  onClose,
}: {
  form: SentForm;
  onClose: () => void;
}): ReactNode {
  return (
    <Flex vertical gap={12} align="center">
      {/* Cameras want dark on light, whatever the theme. */}
      <QRCode
        type="svg"
        aria-label="QR code of the link"
        value={link}
        size={240}
        color="#000"
        bgColor="#fff"
      />
      <div>
        {mailed ? 'The mail is on its way. The client can also scan' : 'The client scans'} this with
        their own phone. It works until the form is filled in, or until{' '}
        {useFormat().date(expiresAt)}, and is not shown again.
      </div>
      <Input
        readOnly
        aria-label="Link"
        value={link}
        onFocus={({ target }) => target.select()}
        suffix={
          <Typography.Text
            copyable={{ text: link }}
            styles={{ action: { minWidth: 24, minHeight: 24 } }}
          />
        }
      />
      <Button type="primary" block autoFocus onClick={onClose}>
        Done
      </Button>
    </Flex>
  );
}
