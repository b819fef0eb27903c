import { DownloadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Client } from '../../../shared/contract/clients.ts';
import {
  eraseClient,
  exportFhirBundle,
  exportRecord,
  readErasure,
} from '../../../shared/contract/privacy.ts';
import { fullName } from '../../../shared/names.ts';
import { act, useDownload } from '../../lib/use-action.ts';
import { useApi } from '../../lib/use-api.ts';
import { confirm } from '../ui/confirm.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { useFormat } from '../ui/me.ts';
import { Row, Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';

export function WholeRecord({ client }: { client: Client }): ReactNode {
  const { id } = client;
  const format = useFormat();
  const download = useDownload(exportRecord);
  const downloadBundle = useDownload(exportFhirBundle);
  const erasure = useApi(readErasure, { id }, { quiet: true });
  const askToErase = (): void =>
    confirm({
      title: `Erase ${fullName(client)}?`,
      text: 'Their details, notes, forms, files and programmes are destroyed. Past appointments and the accounts stay, without a name. You can’t undo this.',
      confirmLabel: 'Erase for good',
      danger: true,
      action: () => act(eraseClient, { id }),
    });

  return (
    <Section title="The whole record">
      <Loaded query={erasure}>
        {({ erasedAt, obstacles }) =>
          erasedAt ? (
            `This record was erased on ${format.date(erasedAt)}.`
          ) : (
            <Rows>
              <Row
                name="Export"
                detail="A zip with a PDF to read, the same as JSON, and every file. Read it before you hand it over."
              >
                <Button
                  icon={<DownloadOutlined aria-hidden />}
                  loading={download.isPending}
                  onClick={() => download.mutate({ id })}
                >
                  Export the record
                </Button>
              </Row>
              <Row
                name="For another health system"
                detail="The clinical record as one FHIR R4 file, which other health software can read. Drafts and the accounts are left out."
              >
                <Button
                  icon={<DownloadOutlined aria-hidden />}
                  loading={downloadBundle.isPending}
                  onClick={() => downloadBundle.mutate({ id })}
                >
                  Export as FHIR
                </Button>
              </Row>
              <Row
                name="Erase"
                detail={obstacles.join(' ') || 'Nothing obliges the clinic to keep this record.'}
              >
                <Button danger disabled={obstacles.length > 0} onClick={askToErase}>
                  Erase this client
                </Button>
              </Row>
            </Rows>
          )
        }
      </Loaded>
    </Section>
  );
}
