import { Button, Flex, Modal } from 'antd';
import { useId, type ReactNode } from 'react';
import { FormBody } from './ApiForm.tsx';
import { focusFirstField } from './focus-first-field.ts';
import { confirmDiscard } from './unsaved-changes.ts';
import type { ApiFormState } from './use-api-form.ts';
import { useReturnFocus } from './use-return-focus.ts';
import styles from '../calendar/forms/forms.module.css';

interface Props {
  state: ApiFormState;
  title: string;
  submitLabel: string;
  /** For where “Cancel” would be read as cancelling an appointment. */
  closeLabel?: string;
  danger?: boolean;
  /** Saving would be refused, and the notice says why. */
  isBlocked?: boolean;
  /** Beside the fields, or under them on a phone. */
  aside?: ReactNode;
  /** What to know before saving. It stays in view, next to the buttons. */
  notice?: ReactNode;
  /** Further buttons, before the two usual ones. */
  actions?: ReactNode;
  /** Other ways to save, next to the main one. */
  alternatives?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** A form over the calendar. It opens without an animation, because the phone is ringing. */
export function FormDialog(props: Props): ReactNode {
  const { state, title, submitLabel, closeLabel = 'Cancel', danger, aside, onClose } = props;
  useReturnFocus();
  const formId = useId();
  const close = (): void => (state.isChanged() ? confirmDiscard(onClose) : onClose());

  const footer = (
    <>
      <div className={styles.notice}>{props.notice}</div>
      <Flex gap={8} justify="flex-end" wrap>
        {props.actions}
        <Button onClick={close}>{closeLabel}</Button>
        {props.alternatives}
        <Button
          type="primary"
          htmlType="submit"
          form={formId}
          danger={danger}
          disabled={props.isBlocked}
          loading={state.isSaving}
        >
          {submitLabel}
        </Button>
      </Flex>
    </>
  );
  return (
    <Modal
      open
      title={title}
      width={aside ? 900 : 520}
      transitionName=""
      maskTransitionName=""
      className={styles.dialog}
      classNames={{ container: styles.container, body: styles.body }}
      closable={false}
      footer={footer}
      onCancel={close}
    >
      <div ref={focusFirstField} className={styles.fields}>
        <FormBody state={state} id={formId}>
          {props.children}
        </FormBody>
      </div>
      {aside}
    </Modal>
  );
}
