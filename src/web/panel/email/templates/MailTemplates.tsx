import { PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  listMailTemplates,
  updateMailTemplate,
  type MailTemplate,
} from '../../../../shared/contract/mail-templates.ts';
import { act, useAction } from '../../../lib/use-action.ts';
import { useApi } from '../../../lib/use-api.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { Section } from '../../ui/Section.tsx';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';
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
  const { id, name, subject, archived } = template;
  const update = useAction(updateMailTemplate);
  const label = archived ? 'Restore' : 'Archive';
  // The row moves to the other section, so the toast cannot wait on this component.
  const toggle = (): void =>
    void update.mutateAsync({ id, archived: !archived }).then(
      () =>
        toastWithUndo(`Template ${label.toLowerCase()}d`, () =>
          act(updateMailTemplate, { id, archived }),
        ),
      () => undefined,
    );
  return (
    <Row name={name} detail={subject}>
      {!archived && (
        <Button aria-label={`Edit ${name}`} onClick={onEdit}>
          Edit
        </Button>
      )}
      <Button aria-label={`${label} ${name}`} loading={update.isPending} onClick={toggle}>
        {label}
      </Button>
    </Row>
  );
}
