import { PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { Navigate } from 'react-router';
import {
  listLetterTemplates,
  updateLetterTemplate,
  type LetterTemplate,
} from '../../../shared/contract/letters.ts';
import { useApi } from '../../lib/use-api.ts';
import { ArchiveButton } from '../ui/ArchiveButton.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { useCan } from '../ui/me.ts';
import { Page } from '../ui/Page.tsx';
import { Row, Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';
import { TemplateDrawer } from './TemplateDrawer.tsx';

export default function LetterTemplates(): ReactNode {
  return useCan('clinical.read') ? <Templates /> : <Navigate to="/404" replace />;
}

const verbFor = ({ builtIn }: LetterTemplate): string => (builtIn ? 'Copy' : 'Edit');

function Templates(): ReactNode {
  const query = useApi(listLetterTemplates, {});
  const archived = useApi(listLetterTemplates, { archived: true }).data?.items ?? [];
  const [opened, setOpened] = useState<{ id?: string }>();

  const row = (each: LetterTemplate): ReactNode => (
    <Row key={each.id} name={each.name} detail={each.subject}>
      {!each.archived && (
        <Button aria-label={`${verbFor(each)} ${each.name}`} onClick={() => setOpened(each)}>
          {verbFor(each)}
        </Button>
      )}
      {!each.builtIn && (
        <ArchiveButton thing="Template" record={each} endpoint={updateLetterTemplate} />
      )}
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
