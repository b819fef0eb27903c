import { useState, type ReactNode } from 'react';
import { Page } from '../ui/Page.tsx';
import { FileDrop } from './FileDrop.tsx';
import { FileReview } from './FileReview.tsx';
import { PastImports } from './PastImports.tsx';

export default function ImportClients(): ReactNode {
  const [file, setFile] = useState<File>();
  return (
    <Page
      title="Import clients"
      subtitle="Nothing is stored until you have checked the preview, and an import can be undone."
      back={{ to: '/clients', label: 'Clients' }}
    >
      {file ? (
        <FileReview file={file} onDiscard={() => setFile(undefined)} />
      ) : (
        <>
          <FileDrop onChoose={setFile} />
          <PastImports />
        </>
      )}
    </Page>
  );
}
