import { Form, Input, Select } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import { PROGRAMME_LIMITS } from '../../../../shared/contract/programmes.ts';
import type { Draft } from '../../../../shared/programmes/merge.ts';
import { useCases } from '../../cases/use-cases.ts';
import { DateInput } from '../../ui/DateInput.tsx';
import { FieldRow } from '../../ui/Field.tsx';
import { Section } from '../../ui/Section.tsx';
import { CategorySelect } from '../CategorySelect.tsx';
import { problemsOf } from './problems.ts';
import type { PaneProps } from './use-draft.ts';

export function DraftFields({ editing: { draft, change }, clientId }: PaneProps): ReactNode {
  const prefix = useId();
  const [typingIn, setTypingIn] = useState<keyof Draft>();
  const { cases } = useCases(clientId ?? undefined);
  const problems = problemsOf(draft);

  /** A field's problem waits until the field is left. */
  function item(name: keyof Draft, label: string, input: (id: string) => ReactNode): ReactNode {
    const problem = name !== typingIn && problems[name];
    return (
      <div onFocus={() => setTypingIn(name)} onBlur={() => setTypingIn(undefined)}>
        <Form.Item
          label={label}
          htmlFor={prefix + name}
          help={problem || undefined}
          validateStatus={problem ? 'error' : ''}
        >
          {input(prefix + name)}
        </Form.Item>
      </div>
    );
  }
  const set = (changes: Partial<Draft>): void => change(() => changes);
  const date = (name: 'startsOn' | 'endsOn', label: string): ReactNode =>
    item(name, label, (id) => (
      <DateInput id={id} value={draft[name]} onChange={(typed) => set({ [name]: typed })} />
    ));

  return (
    <Section title="Details">
      <Form layout="vertical" component="div">
        <FieldRow>
          {item('title', 'Title', (id) => (
            <Input
              id={id}
              autoComplete="off"
              maxLength={PROGRAMME_LIMITS.titleLength}
              value={draft.title}
              onChange={({ target }) => set({ title: target.value })}
            />
          ))}
          {item('categoryId', 'Category', (id) => (
            <CategorySelect
              id={id}
              value={draft.categoryId}
              onChange={(categoryId) => set({ categoryId })}
            />
          ))}
        </FieldRow>
        {item('description', 'Message to the client', (id) => (
          <Input.TextArea
            id={id}
            autoSize={{ minRows: 2 }}
            maxLength={PROGRAMME_LIMITS.descriptionLength}
            value={draft.description ?? ''}
            onChange={({ target }) => set({ description: target.value || null })}
          />
        ))}
        {clientId && (
          <FieldRow>
            {date('startsOn', 'Start date')}
            {date('endsOn', 'End date')}
            {cases.length > 0 &&
              item('caseId', 'Case', (id) => (
                <Select
                  id={id}
                  allowClear
                  virtual={false}
                  placeholder="None"
                  options={cases.map((each) => ({ value: each.id, label: each.complaint }))}
                  value={draft.caseId}
                  onChange={(caseId) => set({ caseId: caseId ?? null })}
                />
              ))}
          </FieldRow>
        )}
      </Form>
    </Section>
  );
}
