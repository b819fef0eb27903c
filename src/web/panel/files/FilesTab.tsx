import { Button, Checkbox } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Client } from '../../../shared/contract/clients.ts';
import {
  linkToFile,
  listFiles,
  updateFile,
  type ClientFile,
} from '../../../shared/contract/files.ts';
import { useAction } from '../../lib/use-action.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { DataList } from '../ui/DataList.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Field } from '../ui/Field.tsx';
import { FormDrawer } from '../ui/FormDrawer.tsx';
import { useCan } from '../ui/me.ts';
import { useList } from '../ui/use-list.ts';
import { AddFiles } from './AddFiles.tsx';
import { canPreview, FilePreview } from './FilePreview.tsx';
import { useFileColumns } from './use-file-columns.tsx';

export default function FilesTab({ client }: { client: Client }): ReactNode {
  const seesClinical = useCan('clinical.read');
  const [address, setAddress] = useUrlState({ removed: 'false' });
  const removed = address.removed === 'true';
  const list = useList(listFiles, { id: client.id, removed });
  const [shown, setShown] = useState<{ file: ClientFile; url: string }>();
  const [editedId, setEditedId] = useState<string>();
  const edited = list.query.data?.items.find(({ id }) => id === editedId);

  // A link is short-lived, so each use asks for a new one.
  const link = useAction(linkToFile);
  const download = ({ id, name }: ClientFile): void =>
    link.mutate(
      { id },
      {
        onSuccess: ({ downloadUrl }) =>
          Object.assign(document.createElement('a'), { href: downloadUrl, download: name }).click(),
      },
    );
  const open = (file: ClientFile): void =>
    canPreview(file)
      ? link.mutate(
          { id: file.id },
          { onSuccess: ({ viewUrl }) => setShown({ file, url: viewUrl }) },
        )
      : download(file);
  const columns = useFileColumns({ open, download, edit: ({ id }) => setEditedId(id) });

  return (
    <>
      <AddFiles clientId={client.id} />
      <DataList
        list={list}
        columns={columns}
        searchLabel="Search files"
        onOpen={open}
        filters={
          <Checkbox
            checked={removed}
            onChange={({ target }) => setAddress({ removed: String(target.checked) })}
          >
            Removed files
          </Checkbox>
        }
        empty={
          <EmptyState title={removed ? 'No removed files' : 'No files to show'}>
            {seesClinical
              ? 'Files that you add above are kept with this record.'
              : 'Clinical files are shown to practitioners only.'}
          </EmptyState>
        }
      />
      {shown && (
        <FilePreview
          {...shown}
          actions={<Button onClick={() => download(shown.file)}>Download</Button>}
          onClose={() => setShown(undefined)}
        />
      )}
      {edited && (
        <FormDrawer
          title="Edit file"
          endpoint={updateFile}
          record={edited}
          onClose={() => setEditedId(undefined)}
        >
          <Field name="name" label="Name" required />
          <Field name="description" label="Description" />
          <Field name="clinical" valuePropName="checked">
            <Checkbox>Clinical: only practitioners see it</Checkbox>
          </Field>
        </FormDrawer>
      )}
    </>
  );
}
