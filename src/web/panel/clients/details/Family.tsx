import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Client } from '../../../../shared/contract/clients.ts';
import {
  listRelations,
  RELATIONSHIP_NAMES,
  type Relation,
} from '../../../../shared/contract/people.ts';
import { useApi } from '../../../lib/use-api.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { Section } from '../../ui/Section.tsx';
import { ClientLink } from '../ClientLink.tsx';
import { NewRelationDrawer } from './RelationDrawers.tsx';
import { RelativeRow } from './RelativeRow.tsx';

export function Family({ client }: { client: Client }): ReactNode {
  const query = useApi(listRelations, { clientId: client.id });
  const [isAdding, setAdding] = useState(false);
  return (
    <Section
      title="Guardians and family"
      actions={
        <Button size="small" onClick={() => setAdding(true)}>
          Add relative
        </Button>
      }
    >
      <Loaded query={query}>
        {({ items, relativeOf }) => (
          <Rows empty="Nobody yet. Add a parent, partner or carer, and say what they may receive.">
            {[
              ...items.map((relation) => <RelativeRow key={relation.id} relation={relation} />),
              ...relativeOf.map((relation) => (
                <Row
                  key={relation.id}
                  name={<ClientLink id={relation.clientId}>{relation.clientName}</ClientLink>}
                  detail={seenFromRelative(relation)}
                />
              )),
            ]}
          </Rows>
        )}
      </Loaded>
      {isAdding && <NewRelationDrawer clientId={client.id} onClose={() => setAdding(false)} />}
    </Section>
  );
}

function seenFromRelative({ name, relationship, isGuardian }: Relation): string {
  const role =
    relationship === 'OTHER' ? 'relative' : RELATIONSHIP_NAMES[relationship].toLowerCase();
  return `${name} is their ${role}${isGuardian ? ' and guardian' : ''}`;
}
