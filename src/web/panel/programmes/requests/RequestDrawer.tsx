import { Input } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { Endpoint } from '../../../../shared/contract/endpoint.ts';
import {
  createRequest,
  updateRequest,
  type ProgrammeRequest,
} from '../../../../shared/contract/programme-requests.ts';
import { ClientPicker, type PickedClient } from '../../ui/ClientPicker.tsx';
import { Field, FieldRow } from '../../ui/Field.tsx';
import { FormDrawer } from '../../ui/FormDrawer.tsx';
import type { Values } from '../../ui/use-api-form.ts';
import { CategorySelect } from '../CategorySelect.tsx';
import { AssigneeSelect } from './AssigneeSelect.tsx';

interface Props {
  /** Without one, a new request is taken. */
  request?: ProgrammeRequest;
  clientId?: string;
  onClose: () => void;
}

export function RequestDrawer({ request, clientId, onClose }: Props): ReactNode {
  const form = request
    ? { title: 'Edit request', endpoint: updateRequest, record: request }
    : {
        title: 'Take a request',
        submitLabel: 'Add to the queue',
        endpoint: createRequest,
        toRequest: ({ client, ...details }: Values) => ({
          ...details,
          clientId: clientId ?? (client as PickedClient).id,
        }),
      };
  return (
    <FormDrawer<Endpoint> {...form} onDone={() => toast.success('Request saved')} onClose={onClose}>
      {!request && !clientId && (
        <Field name="client" label="Client" required>
          <ClientPicker canAdd />
        </Field>
      )}
      <Field
        name="description"
        label="The client’s words"
        extra="What troubles them, and what they want to get back to."
        required
      >
        <Input.TextArea autoSize={{ minRows: 4 }} />
      </Field>
      <FieldRow>
        <Field name="categoryId" label="Category">
          <CategorySelect />
        </Field>
        <Field name="assigneeId" label="Assign to">
          <AssigneeSelect />
        </Field>
      </FieldRow>
    </FormDrawer>
  );
}
