import type { ReactNode } from 'react';
import type { Endpoint, Request } from '../../../../shared/contract/endpoint.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { useApiForm, type ApiFormOptions } from '../../ui/use-api-form.ts';

interface Props<E extends Endpoint> extends ApiFormOptions<E> {
  title: string;
  submitLabel: string;
  danger?: boolean;
  /** What is sent along with the fields, such as the id. */
  request?: Partial<Request<E>>;
  /** Called after it has succeeded too. */
  onClose: () => void;
  children: ReactNode;
}

/** A few fields that are sent to one endpoint. */
export function ActionDialog<E extends Endpoint>(props: Props<E>): ReactNode {
  const { title, submitLabel, danger, request, onClose, children, ...options } = props;
  const state = useApiForm({
    toRequest(values) {
      const filled = Object.entries(values).filter(([, value]) => value !== null && value !== '');
      return { ...Object.fromEntries(filled), ...request } as Request<E>;
    },
    ...options,
    onDone(result, sent) {
      onClose();
      options.onDone?.(result, sent);
    },
  });
  return <FormDialog {...{ state, title, submitLabel, danger, onClose }}>{children}</FormDialog>;
}
