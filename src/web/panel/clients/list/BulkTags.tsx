import { AutoComplete, Button, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { tagClients } from '../../../../shared/contract/clients.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { counted } from '../../../../shared/words.ts';
import { act, useAction } from '../../../lib/use-action.ts';
import styles from '../../appointments/appointments.module.css';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';
import { useTagOptions } from '../TagSelect.tsx';

export function BulkTags({
  clientIds,
  onClear,
}: {
  clientIds: string[];
  onClear: () => void;
}): ReactNode {
  const [typed, setTyped] = useState('');
  const tag = typed.trim();
  const action = useAction(tagClients);
  const options = useTagOptions().filter(({ label }) =>
    label.toLowerCase().includes(tag.toLowerCase()),
  );
  const isTooMany = clientIds.length > LIMITS.pageSize;
  const disabled = !tag || isTooMany || action.isPending;

  function apply(remove: boolean): void {
    function report({ changedIds }: { changedIds: string[] }): void {
      if (changedIds.length === 0)
        return void toast(remove ? 'None of them has this tag.' : 'They all have this tag.');
      onClear();
      toastWithUndo(
        `${remove ? 'Took the tag off' : 'Tagged'} ${counted(changedIds.length, 'client')}`,
        () => act(tagClients, { clientIds: changedIds, tag, remove: !remove }),
      );
    }
    action.mutate({ clientIds, tag, remove }, { onSuccess: report });
  }

  return (
    <Flex
      role="group"
      aria-label="Selected clients"
      className={styles.selectionBar}
      gap={8}
      align="center"
      wrap
    >
      <strong>
        {clientIds.length} selected{isTooMany && `: ${LIMITS.pageSize} is the most`}
      </strong>
      <AutoComplete
        aria-label="Tag to add or remove"
        placeholder="Tag"
        virtual={false}
        style={{ width: 180 }}
        options={options}
        value={typed}
        onChange={setTyped}
      />
      <Button type="primary" disabled={disabled} onClick={() => apply(false)}>
        Add tag
      </Button>
      <Button disabled={disabled} onClick={() => apply(true)}>
        Remove tag
      </Button>
      <Button type="text" onClick={onClear}>
        Deselect
      </Button>
    </Flex>
  );
}
