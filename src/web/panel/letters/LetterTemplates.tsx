import { PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { Navigate } from 'react-router';
import {
  listLetterTemplates,
  updateLetterTemplate,
  type LetterTemplate,
} from '../../../shared/contract/letters.ts';
import { act, useAction } from '../../lib/use-action.ts';
import { useApi } from '../../lib/use-api.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { useCan } from '../ui/me.ts';
import { Page } from '../ui/Page.tsx';
import { Row, Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';
import { toastWithUndo } from '../ui/toast-with-undo.tsx';
import { TemplateDrawer } from './TemplateDrawer.tsx';

export default function LetterTemplates(): ReactNode {
  return useCan('clinical.read') ? <Templates /> : <Navigate to="/404" replace />;
}

function Templates(): ReactNode {
  const query = useApi(listLetterTemplates, {});
  const archived = useApi(listLetterTemplates, { archived: true }).data?.items ?? [];
  const [opened, setOpened] = useState<{ id?: string }>();
  const update = useAction(updateLetterTemplate);

  function toggle({ id, archived }: LetterTemplate): void {
    const onSuccess = (): void =>
      toastWithUndo(archived ? 'Template restored' : 'Template archived', () =>
        act(updateLetterTemplate, { id, archived }),
      );
    update.mutate({ id, archived: !archived }, { onSuccess });
  }
  const button = (label: string, { name }: LetterTemplate, onClick: () => void): ReactNode => (
    <Button aria-label={`${label} ${name}`} onClick={onClick}>
      {label}
    </Button>
  );
  const row = (each: LetterTemplate): ReactNode => (
    <Row key={each.id} name={each.name} detail={each.subject}>
      {!each.archived && button(each.builtIn ? 'Copy' : 'Edit', each, () => setOpened(each))}
      {!each.builtIn && button(each.archived ? 'Restore' : 'Archive', each, () => toggle(each))}
    </Row>
  );
  const add = (
    <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setOpened({})}>
      New template
    </Button>
  );

  return (
    <Page title="Letter templates" back={{ to: '/clients', label: 'Clients' }} actions={add} narrow>
      <Loaded query={query}>
        {({ items }) => (
          <>
            <Section title="The clinic’s own">
              <Rows empty="None yet. Add one, or copy a built-in one below.">
                {items.filter(({ builtIn }) => !builtIn).map(row)}
              </Rows>
            </Section>
            <Section
              title="Built in"
              description="Model-written. Read one through before you send it."
            >
              <Rows>{items.filter(({ builtIn }) => builtIn).map(row)}</Rows>
            </Section>
            {archived.length > 0 && (
              <Section title="Archived">
                <Rows>{archived.map(row)}</Rows>
              </Section>
            )}
            {opened && (
              <TemplateDrawer
                template={items.find(({ id }) => id === opened.id)}
                onClose={() => setOpened(undefined)}
              />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
