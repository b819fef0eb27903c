import { Select } from 'antd';
import type { ReactNode } from 'react';
import { type Wording } from '../../../../shared/contract/email.ts';
import { listMailTemplates } from '../../../../shared/contract/mail-templates.ts';
import { useApi } from '../../../lib/use-api.ts';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';
import type { ApiFormState } from '../../ui/use-api-form.ts';
import { STARTER } from '../WordingFields.tsx';

export function TemplatePicker({
  state,
  current,
}: {
  state: ApiFormState;
  current: Wording;
}): ReactNode {
  const templates = useApi(listMailTemplates, {}).data?.items.filter(({ archived }) => !archived);
  if (!templates?.length) return null;

  function write({ subject, body }: Wording): void {
    state.form.setFieldsValue({ subject, body });
    state.onValuesChange({ subject, body });
  }
  function choose(id: string | null): void {
    write(templates!.find((template) => template.id === id)!);
    if (current.subject === STARTER.subject && current.body === STARTER.body) return;
    toastWithUndo('The template replaced your text', () => Promise.resolve(write(current)));
  }
  return (
    <Select<string | null>
      aria-label="Start from a template"
      placeholder="Start from a template"
      virtual={false}
      popupMatchSelectWidth={false}
      showSearch={{ optionFilterProp: 'label' }}
      style={{ width: 200 }}
      options={templates.map(({ id, name }) => ({ value: id, label: name }))}
      value={null}
      onChange={choose}
    />
  );
}
