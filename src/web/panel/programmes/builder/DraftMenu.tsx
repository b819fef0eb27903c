import { MoreOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button, Dropdown } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { deleteProgramme } from '../../../../shared/contract/programmes.ts';
import { act } from '../../../lib/use-action.ts';
import { confirm } from '../../ui/confirm.ts';
import { CATEGORIES, clientPath, detailsPath } from '../paths.ts';
import { SaveAsTemplate } from '../SaveAsTemplate.tsx';
import type { PaneProps } from './use-draft.ts';

export function DraftMenu({
  editing: { id, draft, stored, flush },
  clientId,
}: PaneProps): ReactNode {
  const navigate = useNavigate();
  const [isCopying, setCopying] = useState(false);
  const onceSaved = useMutation({ mutationFn: (next: () => unknown) => flush().then(next) });
  if (!id || !stored.data) return null;

  const remove = (): void =>
    confirm({
      title: 'Delete this draft?',
      confirmLabel: 'Delete',
      danger: true,
      async action() {
        // A save that arrived after the deletion would be refused.
        await flush().catch(() => undefined);
        await act(deleteProgramme, { id });
        await navigate(clientId ? clientPath(clientId) : CATEGORIES.to, {
          replace: true,
          state: { isLeaving: true },
        });
      },
    });
  const isDraft = stored.data.status === 'DRAFT';
  const items = [
    {
      key: 'later',
      label: 'Finish later',
      onClick: () => onceSaved.mutate(() => navigate(detailsPath(id))),
    },
    isDraft && clientId
      ? {
          key: 'template',
          label: 'Save as a template…',
          onClick: () => onceSaved.mutate(() => setCopying(true)),
        }
      : null,
    isDraft ? { key: 'delete', label: 'Delete draft', danger: true, onClick: remove } : null,
  ];
  return (
    <>
      <Dropdown trigger={['click']} placement="topRight" menu={{ items }}>
        <Button aria-label="More" icon={<MoreOutlined aria-hidden />} />
      </Dropdown>
      {isCopying && (
        <SaveAsTemplate programme={{ ...draft, id }} onClose={() => setCopying(false)} />
      )}
    </>
  );
}
