import { SendOutlined } from '@ant-design/icons';
import { Button, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import { counted } from '../../../../shared/words.ts';
import { useUrlState } from '../../../lib/use-url-state.ts';
import { idOrNone } from '../../appointments/use-appointment-query.ts';
import { FormBody } from '../../ui/ApiForm.tsx';
import { Field } from '../../ui/Field.tsx';
import { Page } from '../../ui/Page.tsx';
import { Section } from '../../ui/Section.tsx';
import styles from '../email.module.css';
import { MailTemplateDrawer } from '../templates/MailTemplateDrawer.tsx';
import { WordingFields } from '../WordingFields.tsx';
import { Attachments } from './Attachments.tsx';
import { AudienceSummary } from './AudienceSummary.tsx';
import { Preview } from './Preview.tsx';
import { RecipientFields } from './RecipientFields.tsx';
import { TemplatePicker } from './TemplatePicker.tsx';
import { useCompose } from './use-compose.ts';

export default function ComposePage(): ReactNode {
  const [address] = useUrlState({ client: '', to: '' });
  const startClientId = idOrNone(address.client);
  const { state, draft, audience } = useCompose(startClientId, address.to === 'group');
  const [isUploading, setUploading] = useState(false);
  const [isSavingTemplate, setSavingTemplate] = useState(false);
  const isGroup = draft.to === 'group';
  const count = audience.data?.count ?? 0;
  const wording = { subject: draft.subject, body: draft.body };
  const back = startClientId
    ? { to: `/clients/${startClientId}?tab=email`, label: 'Client' }
    : { to: '/email', label: 'Email' };

  return (
    <Page title="Write an e-mail" back={back}>
      <div className={styles.compose}>
        <FormBody state={state}>
          <Section title="To">
            <RecipientFields isGroup={isGroup} />
            {isGroup && <AudienceSummary query={audience} />}
          </Section>
          <Section title="What to say" actions={<TemplatePicker state={state} current={wording} />}>
            <WordingFields />
            <Field name="uploads" noStyle>
              <Attachments isBusy={isUploading} onBusy={setUploading} />
            </Field>
            <Flex gap={8} wrap style={{ marginTop: 16 }}>
              <Button
                type="primary"
                htmlType="submit"
                icon={<SendOutlined aria-hidden />}
                loading={state.isSaving}
                disabled={isUploading || (isGroup && (count === 0 || audience.isPlaceholderData))}
              >
                {isGroup ? `Send to ${counted(count, 'client')}` : 'Send'}
              </Button>
              <Button onClick={() => setSavingTemplate(true)}>Save as a template</Button>
            </Flex>
          </Section>
        </FormBody>
        <Preview
          clientId={isGroup ? audience.data?.first?.id : draft.clientId}
          asGroup={isGroup}
          {...wording}
        />
      </div>
      {isSavingTemplate && (
        <MailTemplateDrawer startWith={wording} onClose={() => setSavingTemplate(false)} />
      )}
    </Page>
  );
}
