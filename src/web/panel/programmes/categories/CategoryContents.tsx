import { Checkbox, Pagination } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Category } from '../../../../shared/contract/programme-categories.ts';
import { listProgrammes, type ProgrammeStatus } from '../../../../shared/contract/programmes.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useUrlState } from '../../../lib/use-url-state.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Section } from '../../ui/Section.tsx';
import { useList } from '../../ui/use-list.ts';
import { QUEUE } from '../paths.ts';
import { ProgrammeRows } from '../ProgrammeRows.tsx';

const NOT_ARCHIVED: ProgrammeStatus[] = ['DRAFT', 'ACTIVE', 'COMPLETED'];
const LATEST = 8;

/** Without a category, every template. */
export function CategoryContents({ category }: { category?: Category }): ReactNode {
  const [{ archived }, setAddress] = useUrlState({ archived: '' });
  const { query, page, pageSize, setPage } = useList(listProgrammes, {
    templates: true,
    categoryId: category?.id,
    status: archived ? undefined : NOT_ARCHIVED,
  });
  const showArchived = (
    <Checkbox
      checked={Boolean(archived)}
      onChange={({ target }) => setAddress({ archived: target.checked ? 'yes' : '' })}
    >
      Show archived
    </Checkbox>
  );

  return (
    <div>
      <Section
        title={category ? `${category.name}: templates` : 'All templates'}
        actions={showArchived}
      >
        <Loaded query={query}>
          {({ items, total }) => (
            <>
              <ProgrammeRows
                programmes={items}
                detail={({ categoryName }) => (category ? null : categoryName)}
                empty="No templates here yet. Make a new one, or save a client’s programme as one."
              />
              <Pagination
                hideOnSinglePage
                showSizeChanger={false}
                align="end"
                current={page}
                pageSize={pageSize}
                total={total}
                onChange={setPage}
              />
            </>
          )}
        </Loaded>
      </Section>
      {category && <LatestProgrammes category={category} />}
    </div>
  );
}

function LatestProgrammes({ category: { id, name } }: { category: Category }): ReactNode {
  const query = useApi(listProgrammes, { categoryId: id, status: NOT_ARCHIVED, pageSize: LATEST });
  return (
    <Section
      title={`${name}: latest programmes`}
      actions={<Link to={`${QUEUE.to}?tab=programmes&category=${id}`}>See all</Link>}
    >
      <Loaded query={query}>
        {({ items }) => (
          <ProgrammeRows
            programmes={items}
            detail={({ clientName }) => clientName}
            empty="No client has a programme in this category."
          />
        )}
      </Loaded>
    </Section>
  );
}
