import { Form } from 'antd';
import type { ApiFormState } from './use-api-form.ts';

/** What a form holds as it is typed, hidden fields included. */
export function useFormValues<Values>({ form, initialValues }: ApiFormState): Values {
  const watched = Form.useWatch((values) => values, { form, preserve: true });
  return { ...initialValues, ...watched } as Values;
}
