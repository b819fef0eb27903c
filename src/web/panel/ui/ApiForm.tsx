import { Alert, Button, Form } from 'antd';
import { createContext, useId, type ReactNode } from 'react';
import type { Endpoint } from '../../../shared/contract/endpoint.ts';
import { useApiForm, type ApiFormOptions, type ApiFormState } from './use-api-form.ts';

export const FormEndpoint = createContext<Endpoint | null>(null);

const SAVE_AGAIN = 'What you typed is still here. Save again to put your changes on top of theirs.';

/** The fields of a `useApiForm`, for a layout that places the submit button itself. */
export function FormBody({
  state,
  id,
  children,
}: {
  state: ApiFormState;
  id?: string;
  children: ReactNode;
}): ReactNode {
  const { form, endpoint, initialValues, problem, submit, onValuesChange } = state;
  const ownId = useId();
  return (
    <Form
      form={form}
      name={id ?? ownId}
      layout="vertical"
      requiredMark={false}
      noValidate
      scrollToFirstError={{ focus: true, block: 'center' }}
      initialValues={initialValues}
      onValuesChange={onValuesChange}
      onFinish={submit}
    >
      {problem && (
        <Alert
          ref={(alert) => alert?.nativeElement?.scrollIntoView({ block: 'nearest' })}
          type="error"
          showIcon
          title={problem.message}
          description={problem.body.code === 'STALE_VERSION' && SAVE_AGAIN}
          style={{ marginBottom: 16 }}
        />
      )}
      <FormEndpoint value={endpoint}>{children}</FormEndpoint>
    </Form>
  );
}

interface Props<E extends Endpoint> extends ApiFormOptions<E> {
  submitLabel?: string;
  /** A submit button as wide as the form. */
  block?: boolean;
  children: ReactNode;
}

/** A form on a page, of `Field`s, that sends to an endpoint. */
export function ApiForm<E extends Endpoint>({
  submitLabel = 'Save',
  block,
  children,
  ...options
}: Props<E>): ReactNode {
  const state = useApiForm(options);
  return (
    <FormBody state={state}>
      {children}
      <Button type="primary" htmlType="submit" block={block} loading={state.isSaving}>
        {submitLabel}
      </Button>
    </FormBody>
  );
}
