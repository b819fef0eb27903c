import { Alert, Button, Flex, Input } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { FIELDS_OF } from '../../../shared/automatic-mail/kinds.ts';
import {
  updateAutomaticMail,
  type AutomaticMail,
} from '../../../shared/contract/automatic-mail.ts';
import { LetterText } from '../letters/LetterText.tsx';
import { FormBody } from '../ui/ApiForm.tsx';
import { Field } from '../ui/Field.tsx';
import { Section } from '../ui/Section.tsx';
import { useApiForm } from '../ui/use-api-form.ts';
import { useFormValues } from '../ui/use-form-values.ts';
import styles from './automatic-mail.module.css';
import { Preview } from './Preview.tsx';
import { TimingField } from './TimingField.tsx';
import { isBuiltIn, whenItGoes } from './words.ts';

interface Props {
  mail: AutomaticMail;
  canSendSms: boolean;
  cutOffMinutes: number;
}

const NO_SMS = 'This server is not set up for SMS, so everyone gets the e-mail.';

export function KindEditor({ mail, canSendSms, cutOffMinutes }: Props): ReactNode {
  const state = useApiForm({
    endpoint: updateAutomaticMail,
    record: mail,
    onDone: () => toast.success('Saved'),
  });
  const typed = useFormValues<AutomaticMail>(state);
  function restore(): void {
    state.form.setFieldsValue(mail.builtIn);
    state.onValuesChange(mail.builtIn);
  }

  return (
    <div className={styles.editor}>
      <Section title="Wording" description={whenItGoes(mail)}>
        {!mail.enabled && (
          <Alert type="info" showIcon title="This kind is turned off." className={styles.off} />
        )}
        <FormBody state={state}>
          <TimingField kind={mail.id} chosen={typed.timing} cutOffMinutes={cutOffMinutes} />
          <Field name="subject" label="Subject" required />
          <Field
            name="body"
            label="Message"
            required
            extra="Fields in double braces are filled in. A line whose field is empty is left out."
          >
            <LetterText
              insertLabel="Insert a merge field"
              names={FIELDS_OF[mail.id]}
              textFor={(field) => `{{${field}}}`}
            />
          </Field>
          {mail.sms !== null && (
            <Field
              name="sms"
              label="SMS"
              required
              extra={canSendSms ? 'For clients who prefer SMS. A link is added.' : NO_SMS}
            >
              <Input.TextArea autoSize={{ minRows: 2 }} />
            </Field>
          )}
          <Flex gap={8} wrap>
            <Button type="primary" htmlType="submit" loading={state.isSaving}>
              Save
            </Button>
            <Button disabled={isBuiltIn(typed, mail.builtIn)} onClick={restore}>
              Back to the default wording
            </Button>
          </Flex>
        </FormBody>
      </Section>
      <Preview {...typed} id={mail.id} />
    </div>
  );
}
