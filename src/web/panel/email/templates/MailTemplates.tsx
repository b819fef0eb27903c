import { PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  listMailTemplates,
  updateMailTemplate,
  type MailTemplate,
} from '../../../../shared/contract/mail-templates.ts';
import { useApi } from '../../../lib/use-api.ts';
import { ArchiveButton } from '../../ui/ArchiveButton.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { Section } from '../../ui/Section.tsx';
import { MailTemplateDrawer } from './MailTemplateDrawer.tsx';

export default function MailTemplates(): ReactNode {
  const query = useApi(listMailTemplates, {});
  const [opened, setOpened] = useState<string>();
  const rows = (templates: MailTemplate[], archived: boolean): ReactNode[] =>
    templates
      .filter((template) => template.archived === archived)
      .map((template) => (
        <TemplateRow key={template.id} template={template} onEdit={() => setOpened(template.id)} />
      ));
  return (
    <Page
      narrow
      title="Mail templates"
      back={{ to: '/email', label: 'Email' }}
      actions={
        <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setOpened('new')}>
          New template
        </Button>
      }
    >
      <Loaded query={query}>
        {({ items }) => (
          <>
            <Section
              title="In use"
              description="Offered to every practitioner who writes an e-mail."
            >
              <Rows empty="None yet. Add one for what you write often.">{rows(items, false)}</Rows>
            </Section>
            {items.some(({ archived }) => archived) && (
              <Section title="Archived">
                <Rows>{rows(items, true)}</Rows>
              </Section>
            )}
            {opened && (
              <MailTemplateDrawer
                template={items.find(({ id }) => id === opened)}
                onClose={() => setOpened(undefined)}
              />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function TemplateRow({
  template,
  onEdit,
}: {
  template: MailTemplate;
  onEdit: () => void;
}): ReactNode {
  const { name, subject, archived } = template;
  return (
    <Row name={name} detail={subject}>
      {!archived && (
        <Button aria-label={`Edit ${name}`} onClick={onEdit}>
          Edit
        </Button>
      )}
      <ArchiveButton thing="Template" record={template} endpoint={updateMailTemplate} />
    </Row>
  );
}
