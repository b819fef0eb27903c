import { Flex, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { Navigate } from 'react-router';
import {
  createNoteTemplate,
  listNoteTemplates,
  type NoteTemplate,
  updateNoteTemplate,
} from '../../../../shared/contract/note-templates.ts';
import { NOTE_LIMITS, type TemplateSection } from '../../../../shared/contract/notes.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { dotted } from '../../../../shared/words.ts';
import { useApi } from '../../../lib/use-api.ts';
import { Field } from '../../ui/Field.tsx';
import { FormDrawer } from '../../ui/FormDrawer.tsx';
import { useCan } from '../../ui/me.ts';
import { OrderedList } from './OrderedList.tsx';
import { TemplateList } from './TemplateList.tsx';

const freshSection = (): TemplateSection => ({ heading: '', hint: '' });

export default function NoteTemplates(): ReactNode {
  const [editing, setEditing] = useState<{ template?: NoteTemplate }>();
  if (!useCan('clinical.read')) return <Navigate to="/404" replace />;
  return (
    <>
      <TemplateList<NoteTemplate>
        title="Note templates"
        subtitle="The three that come with Kinehub are model-written: make them your own."
        newLabel="New template"
        endpoints={[listNoteTemplates, updateNoteTemplate]}
        describe={({ sections }) => dotted(...sections.map(({ heading }) => heading))}
        onOpen={(template) => setEditing({ template })}
      />
      {editing && (
        <TemplateDrawer opened={editing.template} onClose={() => setEditing(undefined)} />
      )}
    </>
  );
}

function TemplateDrawer({
  opened,
  onClose,
}: {
  opened?: NoteTemplate;
  onClose: () => void;
}): ReactNode {
  const all = useApi(
    listNoteTemplates,
    opened ? { archived: opened.archived, pageSize: LIMITS.pageSize } : null,
  );
  const template = all.data?.items.find(({ id }) => id === opened?.id) ?? opened;
  return (
    <FormDrawer
      title={template ? 'Edit template' : 'New template'}
      endpoint={template ? updateNoteTemplate : createNoteTemplate}
      record={template}
      initialValues={template ? undefined : { sections: [freshSection()] }}
      onDone={() => toast.success('Template saved')}
      onClose={onClose}
    >
      <Field name="name" label="Name" required />
      <Field name="sections" extra="Notes that are already written keep their sections.">
        <SectionsInput />
      </Field>
    </FormDrawer>
  );
}

function SectionsInput({
  value = [],
  onChange,
}: {
  value?: TemplateSection[];
  onChange?: (sections: TemplateSection[]) => void;
}): ReactNode {
  return (
    <OrderedList
      thing="section"
      value={value}
      most={NOTE_LIMITS.sections}
      fresh={freshSection}
      onChange={onChange!}
    >
      {({ heading, hint }, { name, change, buttons }) => (
        <Flex gap={4} align="start" style={{ marginBottom: 8 }}>
          <Flex vertical gap={4} flex={1}>
            <Input
              aria-label={`Heading of ${name}`}
              placeholder="Heading"
              maxLength={100}
              style={{ fontWeight: 600 }}
              value={heading}
              onChange={({ target }) => change({ heading: target.value })}
            />
            <Input
              aria-label={`Prompt of ${name}`}
              placeholder="A prompt, shown while it is empty"
              maxLength={300}
              value={hint}
              onChange={({ target }) => change({ hint: target.value })}
            />
          </Flex>
          {buttons}
        </Flex>
      )}
    </OrderedList>
  );
}
