import { PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  listOwnFields,
  updateOwnField,
  type OwnField,
} from '../../../../shared/contract/own-fields.ts';
import { dotted } from '../../../../shared/words.ts';
import { useApi } from '../../../lib/use-api.ts';
import { ArchiveButton } from '../../ui/ArchiveButton.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { Section } from '../../ui/Section.tsx';
import { StatusTag } from '../../ui/StatusTag.tsx';
import { BACK_TO_CLIENTS } from '../words.ts';
import { EditOwnFieldDrawer, KIND_NAMES, NewOwnFieldDrawer } from './OwnFieldDrawers.tsx';

export default function OwnFieldList(): ReactNode {
  const query = useApi(listOwnFields, {});
  const [isAdding, setAdding] = useState(false);
  const add = (
    <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setAdding(true)}>
      New field
    </Button>
  );
  return (
    <Page narrow title="Own fields" back={BACK_TO_CLIENTS} actions={add}>
      <Section
        title="On every client’s Details tab"
        description="The front desk sees them too, so keep clinical findings in notes."
      >
        <Loaded query={query}>
          {({ items }) => (
            <Rows empty="None yet. Add a field for what else you ask of clients, such as their sport or club.">
              {items.map((field) => (
                <FieldRow key={field.id} field={field} />
              ))}
            </Rows>
          )}
        </Loaded>
      </Section>
      {isAdding && <NewOwnFieldDrawer onClose={() => setAdding(false)} />}
    </Page>
  );
}

function FieldRow({ field }: { field: OwnField }): ReactNode {
  const { name, kind, choices, archived } = field;
  const [isEditing, setEditing] = useState(false);
  return (
    <Row
      name={
        <>
          {name} {archived && <StatusTag tone="warning">Archived</StatusTag>}
        </>
      }
      detail={dotted(KIND_NAMES[kind], choices.join(', '))}
    >
      <Button aria-label={`Edit ${name}`} onClick={() => setEditing(true)}>
        Edit
      </Button>
      <ArchiveButton thing="Field" record={field} endpoint={updateOwnField} />
      {isEditing && <EditOwnFieldDrawer field={field} onClose={() => setEditing(false)} />}
    </Row>
  );
}
