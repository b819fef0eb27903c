import { Tabs } from 'antd';
import { useState, type ReactNode } from 'react';
import { IMPORT_KINDS, KIND_ACCESS } from '../../../shared/import-kinds.ts';
import { can } from '../../../shared/permissions.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { standingOf, useMe } from '../ui/me.ts';
import { Page } from '../ui/Page.tsx';
import { FileDrop } from './FileDrop.tsx';
import { FileReview } from './FileReview.tsx';
import { KINDS } from './kinds.ts';
import { PastImports } from './PastImports.tsx';

export default function ImportStart(): ReactNode {
  const standing = standingOf(useMe());
  const kinds = IMPORT_KINDS.filter((kind) => can(standing, KIND_ACCESS[kind].permission));
  const [address, setAddress] = useUrlState({ kind: 'clients' });
  const kind = kinds.find((each) => each === address.kind) ?? 'clients';
  const [chosen, setChosen] = useState<{ kind: string; file: File }>();

  const tabs = kinds.map((key) => ({
    key,
    label: KINDS[key].label,
    children: <FileDrop kind={key} onChoose={(file) => setChosen({ kind, file })} />,
  }));
  return (
    <Page
      title={`Import ${KINDS[kind].label.toLowerCase()}`}
      subtitle={`Nothing is stored until you have checked the preview, and an import can be undone.${chosen?.kind === kind ? '' : ' To move in, work through the tabs from the left.'}`}
      back={{ to: '/clients', label: 'Clients' }}
    >
      {chosen?.kind === kind ? (
        <FileReview kind={kind} file={chosen.file} onDiscard={() => setChosen(undefined)} />
      ) : (
        <>
          <Tabs
            destroyOnHidden
            activeKey={kind}
            items={tabs}
            onChange={(kind) => setAddress({ kind })}
          />
          <PastImports />
        </>
      )}
    </Page>
  );
}
