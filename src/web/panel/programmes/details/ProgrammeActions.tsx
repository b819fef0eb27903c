import { EditOutlined, MoreOutlined, PrinterOutlined } from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import {
  printProgramme,
  setProgrammeStatus,
  type Programme,
} from '../../../../shared/contract/programmes.ts';
import { act, useAction, useDownload } from '../../../lib/use-action.ts';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';
import { builderPath } from '../paths.ts';
import { PreviewButton } from '../PreviewButton.tsx';
import { SaveAsTemplate } from '../SaveAsTemplate.tsx';
import { STATUS_NAMES } from '../words.ts';
import { PrescribeCopy } from './PrescribeCopy.tsx';

type Status = Input<typeof setProgrammeStatus>['status'];

/** `number` is that of the earlier version on show, if one is. */
export function ProgrammeActions(props: { programme: Programme; number?: number }): ReactNode {
  const { programme, number } = props;
  const { id, status, clientId } = programme;
  const navigate = useNavigate();
  const print = useDownload(printProgramme);
  const setStatus = useAction(setProgrammeStatus);
  const [dialog, setDialog] = useState<'template' | 'prescribe'>();
  const close = (): void => setDialog(undefined);

  const become = (next: Status) => (): void => {
    const words = `${clientId ? 'Programme' : 'Template'} is ${STATUS_NAMES[next].toLowerCase()}`;
    const undo = (): Promise<unknown> => act(setProgrammeStatus, { id, status: status as Status });
    setStatus.mutate({ id, status: next }, { onSuccess: () => toastWithUndo(words, undo) });
  };
  const isOpen = status === 'DRAFT' || status === 'ACTIVE';
  const items = [
    clientId && { label: 'Save as a template…', onClick: () => setDialog('template') },
    clientId && { label: 'Copy for a client…', onClick: () => setDialog('prescribe') },
    clientId && status === 'ACTIVE' && { label: 'Mark as completed', onClick: become('COMPLETED') },
    (status === 'ACTIVE' || status === 'COMPLETED') && {
      label: 'Archive',
      onClick: become('ARCHIVED'),
    },
    !isOpen && { label: 'Make active again', onClick: become('ACTIVE') },
  ].flatMap((item) => (item ? { key: item.label, ...item } : []));

  return (
    <>
      <PreviewButton content={programme} library={programme.library} />
      <Button
        icon={<PrinterOutlined aria-hidden />}
        loading={print.isPending}
        onClick={() => print.mutate({ id, number })}
      >
        PDF
      </Button>
      {isOpen && !number && (
        <Button
          type={clientId ? 'primary' : 'default'}
          icon={<EditOutlined aria-hidden />}
          onClick={() => void navigate(builderPath(programme))}
        >
          Edit
        </Button>
      )}
      {!clientId && status === 'ACTIVE' && !number && (
        <Button type="primary" onClick={() => setDialog('prescribe')}>
          Prescribe
        </Button>
      )}
      {items.length > 0 && !number && (
        <Dropdown trigger={['click']} menu={{ items }}>
          <Button aria-label="More" icon={<MoreOutlined aria-hidden />} />
        </Dropdown>
      )}
      {dialog === 'template' && <SaveAsTemplate programme={programme} onClose={close} />}
      {dialog === 'prescribe' && <PrescribeCopy id={id} onClose={close} />}
    </>
  );
}
