import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { createProgramme, readCopy, USUAL_TITLE } from '../../../../shared/contract/programmes.ts';
import { call } from '../../../lib/api.ts';
import { act } from '../../../lib/use-action.ts';
import { ChooseClient } from '../ChooseClient.tsx';
import { editPath } from '../paths.ts';
import { tellLeftOut } from '../words.ts';

/** Asks for a client, and opens the builder on their copy of a template or programme. */
export function PrescribeCopy({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const start = useMutation({
    async mutationFn(clientId: string) {
      const { library, leftOut, ...copy } = (await call(readCopy, { id, clientId })).data;
      const draft = await act(createProgramme, {
        ...copy,
        title: copy.title || USUAL_TITLE,
        clientId,
      });
      tellLeftOut(leftOut);
      await navigate(editPath(draft.id));
    },
  });
  return <ChooseClient onChosen={start.mutate} onClose={onClose} />;
}
