import { Button, Progress } from 'antd';
import type { ReactNode } from 'react';
import { counted, dotted } from '../../../../shared/words.ts';
import { useStore } from '../../../lib/store.ts';
import { Row, Rows } from '../../ui/Rows.tsx';
import { Section } from '../../ui/Section.tsx';
import { cancelTransfer, transfers } from '../uploads/transfers.ts';
import { transferStatus } from '../uploads/use-video-status.ts';

export function Transfers(): ReactNode {
  const all = useStore(transfers);
  if (all.length === 0) return null;
  return (
    <Section
      title={`Uploading ${counted(all.length, 'video')}`}
      description="You can go on working. Keep this tab open."
    >
      <Rows>
        {all.map((transfer) => {
          const { exerciseId, file } = transfer;
          const { words, percent } = transferStatus(transfer);
          return (
            <Row
              key={exerciseId}
              name={file.name}
              detail={dotted(`${Math.ceil(file.size / 2 ** 20)} MB`, words)}
            >
              <Progress
                aria-label={file.name}
                percent={percent}
                status="normal"
                showInfo={false}
                style={{ width: 180 }}
              />
              <Button
                size="small"
                aria-label={`Cancel ${file.name}`}
                onClick={() => void cancelTransfer(exerciseId).catch(() => undefined)}
              >
                Cancel
              </Button>
            </Row>
          );
        })}
      </Rows>
    </Section>
  );
}
