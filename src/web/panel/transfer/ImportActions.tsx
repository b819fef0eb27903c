import { UndoOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Import } from '../../../shared/contract/import-results.ts';
import { undoImport } from '../../../shared/contract/transfer.ts';
import { counted } from '../../../shared/words.ts';
import { useAction } from '../../lib/use-action.ts';
import { confirm } from '../ui/confirm.ts';
import { useFormat } from '../ui/me.ts';
import { KINDS } from './kinds.ts';

export function ImportActions({ shown }: { shown: Import }): ReactNode {
  const navigate = useNavigate();
  const format = useFormat();
  const undo = useAction(undoImport);
  const { id, status, created, updated, removed, restored, kept } = shown;
  if (status === 'WAITING' || status === 'RUNNING') return null;

  const { noun, see } = KINDS[shown.kind];
  const isUndone = status === 'UNDONE';
  const effects = [
    created > removed && `removes the ${counted(created - removed, noun, format)} that it added`,
    updated > restored &&
      `puts back the ${counted(updated - restored, noun, format)} that it updated`,
  ].filter(Boolean);
  // The file is gone, so an undo cannot be taken back from here.
  const askToUndo = (): void =>
    confirm({
      title: 'Undo this import?',
      text: `This ${effects.join(' and ')}. Whatever has been edited or used since is kept.`,
      confirmLabel: 'Undo import',
      danger: true,
      // Not awaited: the page shows the progress of a long one.
      action: () => undo.mutate({ id }),
    });

  return (
    <>
      {undo.isPending && (
        <span className="muted" style={{ alignSelf: 'center' }}>
          {format.number(removed + restored)} of {format.number(created + updated)} undone
        </span>
      )}
      {(isUndone ? kept > 0 : effects.length > 0) && (
        <Button icon={<UndoOutlined aria-hidden />} loading={undo.isPending} onClick={askToUndo}>
          {isUndone ? 'Undo again' : 'Undo'}
        </Button>
      )}
      <Button type="primary" onClick={() => void navigate(see.path)}>
        {see.label}
      </Button>
    </>
  );
}
