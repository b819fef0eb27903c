import { Alert, Modal, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { clientFacts } from '../../../shared/client-facts.ts';
import { openClient, type Client } from '../../../shared/contract/clients.ts';
import { mergeClients } from '../../../shared/contract/privacy.ts';
import { mergedDetails } from '../../../shared/merged-details.ts';
import { fullName } from '../../../shared/names.ts';
import { useAction } from '../../lib/use-action.ts';
import { useApi } from '../../lib/use-api.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { useFormat } from '../ui/me.ts';
import { useReturnFocus } from '../ui/use-return-focus.ts';
import styles from './privacy.module.css';

interface Props {
  /** The first is kept, unless the user chooses the other. */
  clientIds: [string, string];
  onMerged?: (kept: Client) => void;
  onClose: () => void;
}

export function MergeDialog({ clientIds, onMerged, onClose }: Props): ReactNode {
  useReturnFocus();
  const format = useFormat();
  const [keptId, setKeptId] = useState(clientIds[0]);
  // One of the two is gone once they are merged, which is no error.
  const first = useApi(openClient, { id: clientIds[0] }, { quiet: true });
  const second = useApi(openClient, { id: clientIds[1] }, { quiet: true });
  const pair = first.data && second.data && ([first.data, second.data] as const);
  const [kept, duplicate] =
    keptId === clientIds[0] ? [first.data, second.data] : [second.data, first.data];
  const merge = useAction(mergeClients);

  function submit(): void {
    if (!kept || !duplicate) return;
    const request = {
      id: kept.id,
      version: kept.version,
      duplicateId: duplicate.id,
      duplicateVersion: duplicate.version,
    };
    merge.mutate(request, {
      onSuccess(merged) {
        onClose();
        onMerged?.(merged);
      },
    });
  }

  return (
    <Modal
      open
      width={920}
      title="Merge two records"
      okText="Merge for good"
      okButtonProps={{ danger: true, disabled: !pair, loading: merge.isPending }}
      onOk={submit}
      onCancel={onClose}
    >
      <Loaded query={first.data ? { ...second, data: pair } : { ...first, data: undefined }}>
        {(pair) => (
          <>
            <p>
              Appointments, notes, files, programmes and money all move to one record. Details that
              differ stay readable on its Privacy tab. A merge cannot be undone.
            </p>
            <Radio.Group
              className={styles.choice}
              aria-label="Whose details to keep where they differ"
              value={keptId}
              onChange={({ target }) => setKeptId(target.value as string)}
              options={pair.map((client, index) => ({
                value: client.id,
                label: `Keep ${'AB'[index]}: ${fullName(client)}, added ${format.date(client.createdAt)}`,
              }))}
            />
            <Comparison pair={pair} merged={mergedDetails(kept!, duplicate!)} />
          </>
        )}
      </Loaded>
    </Modal>
  );
}

function Comparison({
  pair,
  merged,
}: {
  pair: readonly [Client, Client];
  merged: Client;
}): ReactNode {
  const format = useFormat();
  const [a, b] = pair.map((client) => clientFacts(client, format));
  const phones = [merged.phone, merged.otherPhone];
  const births = new Set(pair.map(({ dateOfBirth }) => dateOfBirth).filter(Boolean));
  return (
    <>
      {births.size > 1 && (
        <Alert
          type="warning"
          showIcon
          title="Their dates of birth differ. Be sure that this is one person."
        />
      )}
      <table className={styles.comparison}>
        <thead>
          <tr>
            {['Detail', 'A', 'B', 'After the merge'].map((header) => (
              <th key={header} scope="col">
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {clientFacts(merged, format).map(({ field, label, value }, index) => {
            const values = [a![index]!.value, b![index]!.value];
            // A second phone moves to the other row, and so is not lost.
            const kept = field === 'phone' || field === 'otherPhone' ? phones.join() : value;
            return (
              [...values, value].some(Boolean) && (
                <tr key={field}>
                  <th scope="row">{label}</th>
                  {values.map((own, column) => (
                    <td key={column}>{own && !kept.includes(own) ? <s>{own}</s> : own}</td>
                  ))}
                  <td>{value}</td>
                </tr>
              )
            );
          })}
        </tbody>
      </table>
    </>
  );
}
