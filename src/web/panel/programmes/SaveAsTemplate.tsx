import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { saveAsTemplate } from '../../../shared/contract/programmes.ts';
import { Field } from '../ui/Field.tsx';
import { FormDrawer } from '../ui/FormDrawer.tsx';
import { CategorySelect } from './CategorySelect.tsx';
import { tellLeftOut } from './words.ts';

interface Props {
  programme: { id: string; title: string; categoryId: string | null };
  onClose: () => void;
}

export function SaveAsTemplate({
  programme: { id, title, categoryId },
  onClose,
}: Props): ReactNode {
  return (
    <FormDrawer
      title="Save as a template"
      submitLabel="Save template"
      endpoint={saveAsTemplate}
      initialValues={{ title, categoryId }}
      toRequest={(values) => ({ title, ...values, id })}
      onDone={({ leftOut }) => {
        toast.success('Template saved');
        tellLeftOut(leftOut);
      }}
      onClose={onClose}
    >
      <p className="muted">
        The whole team can use a template, so private exercises and clips of a client are left out.
      </p>
      <Field name="title" label="Title" />
      <Field name="categoryId" label="Category">
        <CategorySelect />
      </Field>
      <Field
        name="keepCues"
        valuePropName="checked"
        extra="Only if they say nothing about this client."
      >
        <Checkbox>Keep the message and the cues</Checkbox>
      </Field>
    </FormDrawer>
  );
}
