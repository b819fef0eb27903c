import { useMutation } from '@tanstack/react-query';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useNavigate } from 'react-router';
import { activateProgramme, openProgramme } from '../../../../shared/contract/programmes.ts';
import { isSameContent } from '../../../../shared/programmes/changes.ts';
import { queryClient } from '../../../lib/query-client.ts';
import { act } from '../../../lib/use-action.ts';
import { apiKey } from '../../../lib/use-api.ts';
import { detailsPath } from '../paths.ts';
import { PreviewButton } from '../PreviewButton.tsx';
import { sizeInWords } from '../words.ts';
import styles from './builder.module.css';
import { DraftMenu } from './DraftMenu.tsx';
import { problemsOf } from './problems.ts';
import type { Editing, PaneProps } from './use-draft.ts';

/** Stays in sight: how long a session takes, whether all is saved, and the way to finish. */
export function BuilderBar({ editing, clientId }: PaneProps): ReactNode {
  const { draft, library, stored, flush, saving } = editing;
  const navigate = useNavigate();
  const published = stored.data?.publishedNumber ? stored.data : undefined;

  const publish = useMutation({
    async mutationFn() {
      const programme = await act(activateProgramme, await flush());
      const { id, publishedNumber } = programme;
      queryClient.setQueryData(apiKey(openProgramme, { id }), programme);
      if (!published)
        toast.success(clientId ? 'The programme is active' : 'The template is ready to use');
      else if (publishedNumber > published.publishedNumber)
        toast.success(`Version ${publishedNumber} is published`);
      await navigate(detailsPath(id), { replace: true });
    },
  });
  function finish(): void {
    const problem = Object.values(problemsOf(draft)).find(Boolean);
    if (problem) toast.error(problem, { id: problem });
    else publish.mutate();
  }

  const firstTime = clientId ? 'Activate' : 'Publish template';
  const again =
    published &&
    (isSameContent(published, draft) ? 'Done' : `Publish version ${published.publishedNumber + 1}`);
  return (
    <div className={styles.bar}>
      <div className={styles.words}>
        <strong>{sizeInWords(draft.exercises)}</strong>
        <small
          role="status"
          className={saving === 'UNREACHABLE' || saving === 'REFUSED' ? styles.failing : 'muted'}
        >
          {savingInWords(editing)}
        </small>
      </div>
      <Flex gap={8}>
        <DraftMenu editing={editing} clientId={clientId} />
        <PreviewButton content={draft} library={library} />
        <Button type="primary" loading={publish.isPending} onClick={finish}>
          {again ?? firstTime}
        </Button>
      </Flex>
    </div>
  );
}

function savingInWords({ id, saving, refusal, stored }: Editing): string {
  if (saving === 'WAITING') return 'Saving…';
  if (saving === 'UNREACHABLE')
    return 'Not saved yet: no connection. Keep this tab open, and it will save by itself.';
  if (saving === 'REFUSED') return `Not saved: ${refusal}`;
  const number = stored.data?.publishedNumber;
  if (number) return `Saved. Version ${number} stays in use until you publish.`;
  return id ? 'Draft saved' : 'Saves as you go';
}
