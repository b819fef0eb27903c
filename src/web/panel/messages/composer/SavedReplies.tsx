import { SnippetsOutlined } from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import { useState, type ReactNode } from 'react';
import { listSavedReplies } from '../../../../shared/contract/saved-replies.ts';
import { fillFields } from '../../../../shared/merge-fields.ts';
import { fullName, type Named } from '../../../../shared/names.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useMe } from '../../ui/me.ts';
import styles from './composer.module.css';
import { SavedRepliesDrawer } from './SavedRepliesDrawer.tsx';

interface Props {
  client?: Named;
  onInsert: (text: string) => void;
}

export function SavedReplies({ client, onInsert }: Props): ReactNode {
  const me = useMe();
  const replies = useApi(listSavedReplies, {}).data?.items ?? [];
  const [isManaging, setManaging] = useState(false);
  const values = {
    'client.firstName': client && (client.firstName ?? fullName(client)),
    'practitioner.name': fullName(me),
    'clinic.name': me.clinicName,
  };

  const items = replies.map(({ id, name, text }) => ({
    key: id,
    label: name,
    onClick: () => onInsert(fillFields(text, values)),
  }));
  const manage = { key: 'manage', label: 'Add or change…', onClick: () => setManaging(true) };
  return (
    <>
      <Dropdown
        trigger={['click']}
        placement="topLeft"
        autoFocus
        destroyOnHidden
        menu={{
          className: styles.savedReplies,
          items: items.length > 0 ? [...items, { type: 'divider' }, manage] : [manage],
        }}
      >
        <Button icon={<SnippetsOutlined aria-hidden />}>Saved replies</Button>
      </Dropdown>
      {isManaging && <SavedRepliesDrawer replies={replies} onClose={() => setManaging(false)} />}
    </>
  );
}
