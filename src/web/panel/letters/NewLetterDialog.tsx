import { Select } from 'antd';
import type { ReactNode } from 'react';
import type { Case } from '../../../shared/contract/cases.ts';
import type { Client } from '../../../shared/contract/clients.ts';
import { listLetterTemplates, startLetter } from '../../../shared/contract/letters.ts';
import { useApi } from '../../lib/use-api.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { useFormValues } from '../ui/use-form-values.ts';
import { CaseField } from '../cases/CaseField.tsx';
import { useCases } from '../cases/use-cases.ts';
import { ContactPicker } from '../ui/ContactPicker.tsx';
import { Field } from '../ui/Field.tsx';
import { RowButton } from '../ui/RowButton.tsx';
import { useApiForm } from '../ui/use-api-form.ts';

interface Props {
  client: Client;
  onCase: Case | undefined;
  onStarted: (id: string) => void;
  onClose: () => void;
}

export function NewLetterDialog({ client, onCase, onStarted, onClose }: Props): ReactNode {
  const templates = useApi(listLetterTemplates, {}).data?.items ?? [];
  const state = useApiForm({
    endpoint: startLetter,
    initialValues: {
      templateId: '',
      caseId: onCase?.id,
      recipientId: onCase?.referrerId ?? client.doctorId,
    },
    toRequest: (values) => ({ ...values, id: client.id }),
    onDone({ id }) {
      onClose();
      onStarted(id);
    },
  });
  const { caseId, recipientId } = useFormValues<Record<string, string | undefined>>(state);
  const { payerId, payerName } = useCases(client.id).cases.find(({ id }) => id === caseId) ?? {};
  const toPayer = payerId && payerId !== recipientId && (
    <RowButton onClick={() => state.form.setFieldValue('recipientId', payerId)}>
      Write to {payerName} instead
    </RowButton>
  );

  return (
    <FormDialog state={state} title="New letter" submitLabel="Start letter" onClose={onClose}>
      <Field name="templateId" label="Template">
        <Select
          virtual={false}
          showSearch={{ optionFilterProp: 'label' }}
          options={[
            { value: '', label: 'Blank letter' },
            ...templates.map(({ id, name }) => ({ value: id, label: name })),
          ]}
        />
      </Field>
      <CaseField clientId={client.id} />
      <Field name="recipientId" label="To" extra={toPayer}>
        <ContactPicker kinds={['DOCTOR', 'INSURER', 'ORGANISATION']} />
      </Field>
    </FormDialog>
  );
}
