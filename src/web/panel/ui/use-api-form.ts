import { Form, type FormInstance } from 'antd';
import { useEffect, useRef, useState } from 'react';
import type { Endpoint, Output, Request } from '../../../shared/contract/endpoint.ts';
import type { ApiError } from '../../../shared/errors.ts';
import { useAction } from '../../lib/use-action.ts';
import { useUnsavedChanges } from './unsaved-changes.ts';

export type Values = Record<string, unknown>;

export interface ApiFormOptions<E extends Endpoint> {
  /** Gives the fields their rules, and receives the form. */
  endpoint: E;
  /**
   * The stored record that is being edited, kept current. It fills the form; only the fields that
   * differ from it are sent, with its `id` and the `version` that the typing began on.
   */
  record?: { id?: string; version?: number };
  /** Starting values, which take precedence over the record's. */
  initialValues?: object;
  /** For a form whose fields are not quite the request's. */
  toRequest?: (values: Values) => Request<E>;
  onDone?: (result: Output<E>, sent: Request<E>) => void;
  /** Return true to say that the refusal is dealt with, so that the form shows nothing. */
  onRefused?: (error: ApiError, sent: Request<E>) => boolean | void;
}

export interface ApiFormState {
  form: FormInstance<Values>;
  endpoint: Endpoint;
  initialValues: Values;
  isSaving: boolean;
  /** A refusal that belongs to no field. */
  problem: ApiError | undefined;
  isChanged: () => boolean;
  onValuesChange: (changed: Values) => void;
  submit: (values: Values) => void;
}

interface Edit {
  isChanged: boolean;
  /** The record as it was when the typing began. */
  base: Values;
  /** The last save was refused because a colleague had changed the record. */
  wasTold: boolean;
  refusedFields: string[];
}

const sameValue = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a ?? '') === JSON.stringify(b ?? '');

/** The state of a form that sends to an endpoint. `ApiForm` and `FormDrawer` lay it out. */
export function useApiForm<E extends Endpoint>(options: ApiFormOptions<E>): ApiFormState {
  const { endpoint, record, toRequest = (values) => values as Request<E> } = options;
  const [form] = Form.useForm<Values>();
  const action = useAction(endpoint);
  const [problem, setProblem] = useState<ApiError>();
  const [initialValues] = useState<Values>({ ...record, ...options.initialValues });
  const edit = useRef<Edit>({
    isChanged: false,
    base: { ...record },
    wasTold: false,
    refusedFields: [],
  });

  const isChanged = (): boolean => edit.current.isChanged;
  useUnsavedChanges(isChanged);

  // Until typing begins, the form follows the stored record.
  useEffect(() => {
    if (
      !record?.version ||
      edit.current.isChanged ||
      record.version <= Number(edit.current.base.version)
    )
      return;
    edit.current.base = { ...record };
    form.setFieldsValue({ ...record });
  }, [form, record]);

  function changesTo(values: Values): Values {
    const { base, wasTold } = edit.current;
    const changed = Object.entries(values).filter(([name, value]) => !sameValue(value, base[name]));
    // Once told of a colleague's change, saving again puts one's own changes on top of it.
    const version = wasTold ? record?.version : base.version;
    return {
      ...Object.fromEntries(changed.map(([name, value]) => [name, value ?? null])),
      id: record?.id,
      version,
    };
  }

  function clearErrors(changedFields: string[]): void {
    const names = [...changedFields, ...edit.current.refusedFields];
    form.setFields(names.map((name) => ({ name, errors: [] })));
    edit.current.refusedFields = [];
  }

  function showRefusal(error: ApiError): void {
    edit.current.wasTold = error.body.code === 'STALE_VERSION';
    const fields = (error.body.errors ?? [])
      .map(({ path, message }) => ({ name: path, errors: [message] }))
      .filter(({ name }) => name in form.getFieldsValue());
    form.setFields(fields);
    edit.current.refusedFields = fields.map(({ name }) => name);
    if (fields[0]) form.scrollToField(fields[0].name, { focus: true, block: 'center' });
    else setProblem(error);
  }

  function submit(values: Values): void {
    if (action.isPending) return;
    const request = toRequest(record ? changesTo(values) : values);
    setProblem(undefined);
    action.mutateAsync(request).then(
      (result) => {
        const saved = record ? (result as Values) : {};
        edit.current = { isChanged: false, base: saved, wasTold: false, refusedFields: [] };
        if (record) form.setFieldsValue(saved);
        options.onDone?.(result, request);
      },
      (error: ApiError) => {
        if (!options.onRefused?.(error, request)) showRefusal(error);
      },
    );
  }

  return {
    form,
    endpoint,
    initialValues,
    isSaving: action.isPending,
    problem,
    isChanged,
    submit,
    onValuesChange(changed) {
      edit.current.isChanged = true;
      clearErrors(Object.keys(changed));
    },
  };
}
