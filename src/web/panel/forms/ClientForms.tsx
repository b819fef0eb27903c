import { SendOutlined } from '@ant-design/icons';
import { Button, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Client } from '../../../shared/contract/clients.ts';
import {
  listClientForms,
  listFilledForms,
  type ClientForm,
} from '../../../shared/contract/forms.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { useApi } from '../../lib/use-api.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { LinkButton } from '../ui/LinkButton.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { useCan } from '../ui/me.ts';
import { Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';
import { FilledFormDrawer } from './FilledFormDrawer.tsx';
import { FormRow } from './FormRow.tsx';
import { ScoreCharts } from './ScoreCharts.tsx';
import { SendFormDialog } from './SendFormDialog.tsx';

const NONE_YET =
  'No forms yet. Send one as a link, or show its QR code, for the client to fill in on their phone.';

export function ClientForms({ client }: { client: Client }): ReactNode {
  const request = { id: client.id, pageSize: LIMITS.pageSize };
  const query = useApi(listClientForms, request);
  const filled =
    useApi(listFilledForms, useCan('clinical.read') ? request : null).data?.items ?? [];
  const [address, go] = useUrlState({ form: '' });
  const [sending, setSending] = useState<{ again?: ClientForm }>();
  const opened = filled.find(({ id }) => id === address.form);

  return (
    <>
      <Section
        title="Forms"
        actions={
          <Flex gap={8} wrap>
            <LinkButton to="/clients/form-templates">The clinic’s forms</LinkButton>
            <Button
              type="primary"
              icon={<SendOutlined aria-hidden />}
              onClick={() => setSending({})}
            >
              Send a form
            </Button>
          </Flex>
        }
      >
        <Loaded query={query}>
          {({ items }) => (
            <Rows empty={NONE_YET}>
              {items.map((form) => (
                <FormRow
                  key={form.id}
                  form={form}
                  filled={filled.find(({ id }) => id === form.id)}
                  onOpen={() => go({ form: form.id })}
                  onResend={() => setSending({ again: form })}
                />
              ))}
            </Rows>
          )}
        </Loaded>
      </Section>
      <ScoreCharts forms={filled} />
      {opened && <FilledFormDrawer form={opened} onClose={() => go({ form: '' })} />}
      {sending && (
        <SendFormDialog client={client} {...sending} onClose={() => setSending(undefined)} />
      )}
    </>
  );
}
