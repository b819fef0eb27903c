import { Button, Checkbox, Drawer, Flex, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { Navigate, useNavigate, useParams } from 'react-router';
import {
  createFormTemplate,
  readFormTemplate,
  updateFormTemplate,
  type BlankForm,
  type FormTemplate,
} from '../../../../shared/contract/forms.ts';
import { scoreInWords, scoreOf } from '../../../../shared/form-rules.ts';
import { dotted } from '../../../../shared/words.ts';
import { useApi } from '../../../lib/use-api.ts';
import { FormSheet } from '../../../portal/form/FormSheet.tsx';
import { FormBody } from '../../ui/ApiForm.tsx';
import { Field } from '../../ui/Field.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { useCan, useFormat } from '../../ui/me.ts';
import { Page } from '../../ui/Page.tsx';
import { Section } from '../../ui/Section.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import styles from '../forms.module.css';
import { freshQuestion, QuestionsInput } from './QuestionsInput.tsx';

const LIST = '/clients/form-templates';

export default function FormBuilder(): ReactNode {
  const { templateId: id = '' } = useParams();
  const isNew = id === 'new';
  const query = useApi(readFormTemplate, isNew ? null : { id });
  const mayChange = useCan('clinical.write');
  return (
    <Page
      title={isNew ? 'New form' : mayChange ? 'Edit form' : 'Preview'}
      back={{ to: LIST, label: 'Forms' }}
      narrow
    >
      {isNew ? (
        mayChange ? (
          <Builder />
        ) : (
          <Navigate to={LIST} replace />
        )
      ) : (
        <Loaded query={query}>
          {(form) => (mayChange ? <Builder template={form} /> : <Preview form={form} />)}
        </Loaded>
      )}
    </Page>
  );
}

function Builder({ template }: { template?: FormTemplate }): ReactNode {
  const navigate = useNavigate();
  const [previewed, setPreviewed] = useState<BlankForm>();
  const state = useApiForm({
    endpoint: template ? updateFormTemplate : createFormTemplate,
    record: template,
    initialValues: template ? undefined : { questions: [freshQuestion()], needsSignature: false },
    onDone() {
      toast.success('Form saved');
      void navigate(LIST);
    },
  });
  return (
    <>
      <FormBody state={state}>
        <Section title="About the form">
          <Field name="name" label="Name" required />
          <Field name="introduction" label="Introduction">
            <Input.TextArea autoSize={{ minRows: 2 }} />
          </Field>
          <Field name="needsSignature" valuePropName="checked" noStyle>
            <Checkbox>Ask for a signature</Checkbox>
          </Field>
        </Section>
        <Field name="questions">
          <QuestionsInput />
        </Field>
        <Flex gap={8} justify="end" className={styles.actions}>
          <Button onClick={() => setPreviewed(state.form.getFieldsValue() as BlankForm)}>
            Preview
          </Button>
          <Button type="primary" htmlType="submit" loading={state.isSaving}>
            Save
          </Button>
        </Flex>
      </FormBody>
      {previewed && (
        <Drawer
          open
          title="As the client sees it"
          size={440}
          onClose={() => setPreviewed(undefined)}
        >
          <Preview form={previewed} />
        </Drawer>
      )}
    </>
  );
}

function Preview({ form }: { form: BlankForm }): ReactNode {
  const format = useFormat();
  return (
    <FormSheet
      form={form}
      heading={<h2>{form.name}</h2>}
      onSend={({ answers }) => {
        const score = scoreOf({ ...form, answers });
        toast(dotted('A preview sends nothing', score && scoreInWords(score, format)));
        return Promise.resolve();
      }}
    />
  );
}
