import type { ReactNode } from 'react';
import { useLocation, useNavigate, useParams, useSearchParams } from 'react-router';
import { Id } from '../../../../shared/contract/fields.ts';
import { createProgramme, USUAL_TITLE } from '../../../../shared/contract/programmes.ts';
import { act } from '../../../lib/use-action.ts';
import { likelyCase, useCases } from '../../cases/use-cases.ts';
import { useMe } from '../../ui/me.ts';
import { editPath, NEW } from '../paths.ts';
import { Builder } from './Builder.tsx';

/** A stored programme or template; or a new one, whose address gets its id once it has one. */
export default function EditProgramme(): ReactNode {
  const { programmeId } = useParams();
  const [query] = useSearchParams();
  const navigate = useNavigate();
  const location = useLocation();
  // It outlasts that change of address, so the builder is not made afresh under the typing.
  const visit =
    (location.state as { visit?: string } | null)?.visit ?? `${location.key} ${programmeId}`;
  const clientId = query.get('client');
  const categoryId = Id.safeParse(query.get('category')).data;
  const isNew = programmeId === NEW;
  const { cases, isLoading } = useCases(isNew && clientId ? clientId : undefined);
  const caseId = likelyCase(cases, useMe().membershipId)?.id;
  if (isLoading) return null;

  return (
    <Builder
      key={visit}
      programmeId={isNew ? undefined : programmeId}
      clientId={clientId}
      categoryId={categoryId}
      caseId={caseId}
      start={() =>
        act(createProgramme, { clientId, categoryId, caseId, title: USUAL_TITLE }, { quiet: true })
      }
      onStarted={(id) =>
        void navigate(editPath(id) + location.search, {
          replace: true,
          state: { visit, isLeaving: true },
        })
      }
    />
  );
}
