import { FilePdfOutlined, MailOutlined } from '@ant-design/icons';
import { Button, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Endpoint } from '../../../../shared/contract/endpoint.ts';
import { useDownload } from '../../../lib/use-action.ts';
import { Field } from '../../ui/Field.tsx';
import { ActionDialog } from './ActionDialog.tsx';

interface Props {
  /** As in "Mail the receipt". */
  name: string;
  pdf: Endpoint;
  /** Left out where the document cannot be mailed. */
  mail?: Endpoint;
  request: { id: string; from?: string; to?: string };
  /** The address on record. Null means that there is none, and undefined that the server knows. */
  email?: string | null;
}

export function DocumentButtons({ name, pdf, mail, request, email }: Props): ReactNode {
  const download = useDownload(pdf);
  const [isMailing, setMailing] = useState(false);
  return (
    <>
      <Button
        icon={<FilePdfOutlined aria-hidden />}
        loading={download.isPending}
        onClick={() => download.mutate(request)}
      >
        PDF
      </Button>
      {mail && (
        <Button icon={<MailOutlined aria-hidden />} onClick={() => setMailing(true)}>
          Mail
        </Button>
      )}
      {mail && isMailing && (
        <ActionDialog
          title={`Mail the ${name}`}
          submitLabel="Send"
          endpoint={mail}
          request={request}
          initialValues={{ email }}
          onClose={() => setMailing(false)}
        >
          <Field
            name="email"
            label="E-mail"
            required={email === null}
            extra={email === undefined && 'Leave it empty to use the buyer’s address.'}
          />
          <Field
            name="message"
            label="Message"
            extra={`Optional. The ${name} is attached as a PDF.`}
          >
            <Input.TextArea autoSize={{ minRows: 3, maxRows: 10 }} />
          </Field>
        </ActionDialog>
      )}
    </>
  );
}
