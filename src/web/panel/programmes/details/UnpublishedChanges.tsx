import { Alert, Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import {
  activateProgramme,
  discardChanges,
  saveDraft,
  type Programme,
} from '../../../../shared/contract/programmes.ts';
import { changesInWords } from '../../../../shared/programmes/changes.ts';
import { act, useAction } from '../../../lib/use-action.ts';
import { useFormat } from '../../ui/me.ts';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';
import { ChangeList } from '../ChangeList.tsx';

export function UnpublishedChanges({ programme }: { programme: Programme }): ReactNode {
  const { id, version, unpublished, library, publishedNumber, status } = programme;
  const format = useFormat();
  const publish = useAction(activateProgramme);
  const discard = useAction(discardChanges);
  if (!unpublished || status !== 'ACTIVE') return null;

  const offerUndo = (discarded: Programme): void =>
    toastWithUndo('Changes discarded', () =>
      act(saveDraft, { ...unpublished, id, version: discarded.version }),
    );
  const number = publishedNumber + 1;
  return (
    <Alert
      type="warning"
      role="note"
      title="These changes are not published yet"
      description={
        <>
          <ChangeList changes={changesInWords(programme, unpublished, library, format.date)} />
          <Flex gap={8} wrap style={{ marginTop: 12 }}>
            <Button
              loading={publish.isPending}
              onClick={() =>
                publish.mutate(
                  { id, version },
                  { onSuccess: () => toast.success(`Version ${number} is published`) },
                )
              }
            >
              Publish version {number}
            </Button>
            <Button
              loading={discard.isPending}
              onClick={() => discard.mutate({ id }, { onSuccess: offerUndo })}
            >
              Discard changes
            </Button>
          </Flex>
        </>
      }
    />
  );
}
