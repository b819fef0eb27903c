import { Button, Checkbox, Progress } from 'antd';
import { useState, type ReactNode } from 'react';
import { DropZone } from '../ui/DropZone.tsx';
import { Row, Rows } from '../ui/Rows.tsx';
import { StatusTag } from '../ui/StatusTag.tsx';
import { MOST_MEGABYTES, useUploads } from './use-uploads.ts';

export function AddFiles({ clientId }: { clientId: string }): ReactNode {
  const [clinical, setClinical] = useState(true);
  const { uploads, add, retry, dismiss } = useUploads(clientId);
  return (
    <div style={{ marginBottom: 16 }}>
      <Checkbox
        checked={clinical}
        onChange={({ target }) => setClinical(target.checked)}
        style={{ marginBottom: 8 }}
      >
        What I add is clinical: only practitioners will see it
      </Checkbox>
      <DropZone
        title="Choose files, or drop them here"
        multiple
        compact
        onChoose={(files) => add(files, clinical)}
      >
        Scans, referrals, photos. Up to {MOST_MEGABYTES} MB each.
      </DropZone>
      <Rows>
        {uploads.map((upload) => (
          <Row
            key={upload.id}
            name={upload.file.name}
            detail={upload.problem && <span role="alert">{upload.problem}</span>}
          >
            {upload.problem ? (
              <>
                <StatusTag tone="danger">Not added</StatusTag>
                <Button onClick={() => retry(upload)}>Try again</Button>
                <Button onClick={() => dismiss(upload)}>Dismiss</Button>
              </>
            ) : (
              <Progress
                aria-label={`Uploading ${upload.file.name}`}
                percent={Math.floor(upload.progress * 100)}
                status="active"
                style={{ width: 200 }}
              />
            )}
          </Row>
        ))}
      </Rows>
    </div>
  );
}
