import { MoreOutlined } from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import { useState, type ReactNode } from 'react';
import { readContact } from '../../../../shared/contract/contacts.ts';
import {
  addRelation,
  RELATIONSHIP_NAMES,
  RelationTerms,
  removeRelation,
  type Relation,
} from '../../../../shared/contract/people.ts';
import { dotted } from '../../../../shared/words.ts';
import { act } from '../../../lib/use-action.ts';
import { useApi } from '../../../lib/use-api.ts';
import { EditContactDrawer } from '../../ui/ContactDrawer.tsx';
import { Row } from '../../ui/Rows.tsx';
import { StatusTag } from '../../ui/StatusTag.tsx';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';
import { ClientLink } from '../ClientLink.tsx';
import { ReachLinks } from '../ReachLinks.tsx';
import { EditRelationDrawer, RECEIVABLES } from './RelationDrawers.tsx';

export function RelativeRow({ relation }: { relation: Relation }): ReactNode {
  const { id, name, clientId, relativeClientId, relativeContactId, relationship, isGuardian } =
    relation;
  const [drawer, setDrawer] = useState<'terms' | 'contact'>();
  const close = (): void => setDrawer(undefined);
  const contact = useApi(
    readContact,
    drawer === 'contact' ? { id: relativeContactId! } : null,
  ).data;
  const receives = RECEIVABLES.flatMap(([flag, words]) =>
    relation[flag] ? words.toLowerCase() : [],
  ).join(', ');

  function remove(): void {
    const again = {
      ...RelationTerms.parse(relation),
      clientId,
      relativeClientId,
      relativeContactId,
    };
    act(removeRelation, { id }).then(
      () => toastWithUndo('Relative removed', () => act(addRelation, again)),
      () => undefined,
    );
  }
  const items = [
    { key: 'terms', label: 'Change role, or what they receive', onClick: () => setDrawer('terms') },
    ...(relativeContactId
      ? [{ key: 'contact', label: 'Change contact details', onClick: () => setDrawer('contact') }]
      : []),
    { key: 'remove', label: 'Remove', onClick: remove },
  ];

  return (
    <Row
      name={
        <>
          {relativeClientId ? <ClientLink id={relativeClientId}>{name}</ClientLink> : name}{' '}
          {isGuardian && <StatusTag tone="info">Guardian</StatusTag>}
        </>
      }
      detail={
        <>
          <div>
            {dotted(RELATIONSHIP_NAMES[relationship], `May receive ${receives || 'nothing'}`)}
          </div>
          <ReachLinks phone={relation.phone} email={relation.email} />
        </>
      }
    >
      <Dropdown trigger={['click']} autoFocus menu={{ items }}>
        <Button size="small" aria-label={`More for ${name}`} icon={<MoreOutlined aria-hidden />} />
      </Dropdown>
      {drawer === 'terms' && <EditRelationDrawer relation={relation} onClose={close} />}
      {contact && <EditContactDrawer contact={contact} onClose={close} />}
    </Row>
  );
}
