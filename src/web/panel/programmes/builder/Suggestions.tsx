import { Button } from 'antd';
import type { ReactNode } from 'react';
import { listProgrammes } from '../../../../shared/contract/programmes.ts';
import { useApi } from '../../../lib/use-api.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import styles from './builder.module.css';
import { useAddCopy } from './use-add-copy.ts';
import type { PaneProps } from './use-draft.ts';

const MOST = 12;

/** What an empty programme shows: templates to start from, those of its category if it has any. */
export function Suggestions(pane: PaneProps): ReactNode {
  const { id, draft } = pane.editing;
  const add = useAddCopy(pane);
  const { data } = useApi(listProgrammes, { templates: true, status: ['ACTIVE'] });
  const templates = (data?.items ?? []).filter((template) => template.id !== id);
  const fitting = templates.filter(
    ({ categoryId }) => categoryId && categoryId === draft.categoryId,
  );

  return (
    <>
      <EmptyState title="No exercises yet">
        Add them from the library, or start from a template.
      </EmptyState>
      <div className={styles.suggestions}>
        {(fitting.length > 0 ? fitting : templates).slice(0, MOST).map((template) => (
          <Button
            key={template.id}
            shape="round"
            loading={add.isPending && add.variables === template.id}
            onClick={() => add.mutate(template.id)}
          >
            {template.title}
          </Button>
        ))}
      </div>
    </>
  );
}
