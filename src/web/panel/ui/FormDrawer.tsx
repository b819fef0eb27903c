import { Button, Drawer, Flex } from 'antd';
import { useId, type ReactNode } from 'react';
import type { Endpoint } from '../../../shared/contract/endpoint.ts';
import { FormBody } from './ApiForm.tsx';
import { focusFirstField } from './focus-first-field.ts';
import { confirmDiscard } from './unsaved-changes.ts';
import { useApiForm, type ApiFormOptions } from './use-api-form.ts';
import { useReturnFocus } from './use-return-focus.ts';

interface Props<E extends Endpoint> extends ApiFormOptions<E> {
  title: string;
  submitLabel?: string;
  /** Called after a save too. The drawer is open for as long as it is rendered. */
  onClose: () => void;
  children: ReactNode;
}

/** The drawer in which a record is created or edited. */
export function FormDrawer<E extends Endpoint>({
  title,
  submitLabel = 'Save',
  onClose,
  children,
  ...options
}: Props<E>): ReactNode {
  useReturnFocus();
  const formId = useId();
  const state = useApiForm({
    ...options,
    onDone(result, sent) {
      onClose();
      options.onDone?.(result, sent);
    },
  });
  const close = (): void => (state.isChanged() ? confirmDiscard(onClose) : onClose());

  return (
    <Drawer
      open
      title={title}
      size={520}
      onClose={close}
      footer={
        <Flex gap={8} justify="flex-end">
          <Button onClick={close}>Cancel</Button>
          <Button type="primary" htmlType="submit" form={formId} loading={state.isSaving}>
            {submitLabel}
          </Button>
        </Flex>
      }
    >
      <div ref={focusFirstField}>
        <FormBody state={state} id={formId}>
          {children}
        </FormBody>
      </div>
    </Drawer>
  );
}
