import { PlusOutlined } from '@ant-design/icons';
import { Button, Segmented } from 'antd';
import type { ReactNode } from 'react';
import type { listFormTemplates, updateFormTemplate } from '../../../../shared/contract/forms.ts';
import type {
  listNoteTemplates,
  updateNoteTemplate,
} from '../../../../shared/contract/note-templates.ts';
import { useUrlState } from '../../../lib/use-url-state.ts';
import { ArchiveButton } from '../../ui/ArchiveButton.tsx';
import { DataList } from '../../ui/DataList.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { useCan } from '../../ui/me.ts';
import { Page } from '../../ui/Page.tsx';
import { RowButton } from '../../ui/RowButton.tsx';
import { useList, type List } from '../../ui/use-list.ts';

const SHOWN = [
  { value: 'current', label: 'In use' },
  { value: 'archived', label: 'Archived' },
];

interface Props<Template> {
  title: string;
  subtitle: string;
  newLabel: string;
  endpoints:
    | [typeof listNoteTemplates, typeof updateNoteTemplate]
    | [typeof listFormTemplates, typeof updateFormTemplate];
  describe: (template: Template) => string;
  /** Without a template, for a new one. */
  onOpen: (template?: Template) => void;
}

/** The page of note templates, and that of forms. */
export function TemplateList<Template extends { id: string; name: string }>(
  props: Props<Template>,
): ReactNode {
  const { title, subtitle, newLabel, endpoints, describe, onOpen } = props;
  const [listing, update] = endpoints;
  const [{ show }, setFilters] = useUrlState({ show: 'current' });
  const archived = show === 'archived';
  const list = useList(listing, { archived }) as List<unknown> as List<{
    items: Template[];
    total: number;
  }>;
  const mayChange = useCan('clinical.write');

  const add = mayChange && (
    <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => onOpen()}>
      {newLabel}
    </Button>
  );

  return (
    <Page
      title={title}
      subtitle={subtitle}
      back={{ to: '/clients', label: 'Clients' }}
      actions={add}
      narrow
    >
      <DataList
        list={list}
        searchLabel="Search by name"
        filters={
          <Segmented
            aria-label="Show"
            options={SHOWN}
            value={show}
            onChange={(show) => setFilters({ show })}
          />
        }
        empty={
          <EmptyState
            title={archived ? 'Nothing is archived' : 'All are archived'}
            actions={!archived && add}
          />
        }
        onOpen={onOpen}
        columns={[
          {
            title: 'Name',
            render: (_, template) => (
              <>
                <RowButton onClick={() => onOpen(template)}>{template.name}</RowButton>
                <div className="muted">{describe(template)}</div>
              </>
            ),
          },
          {
            title: <span className="visually-hidden">Actions</span>,
            align: 'right',
            hidden: !mayChange,
            render: (_, template) => (
              <ArchiveButton
                thing="Template"
                record={{ ...template, archived }}
                endpoint={update}
              />
            ),
          },
        ]}
      />
    </Page>
  );
}
