import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Page } from '../../../../shared/contract/fields.ts';
import { Loaded, type Loading } from '../../ui/Loaded.tsx';
import { Rows } from '../../ui/Rows.tsx';
import { Section } from '../../ui/Section.tsx';

export const FEW = { pageSize: 6 };

interface Props<Item> {
  title: string;
  empty?: string;
  query: Loading<Page<Item>>;
  /** The address of the whole list. */
  all: string;
  actions?: ReactNode;
  children: (item: Item) => ReactNode;
}

/** The first few of a list, and a link to the rest. */
export function ShortList<Item>({
  title,
  empty,
  query,
  all,
  actions,
  children,
}: Props<Item>): ReactNode {
  return (
    <Section title={title} actions={actions}>
      <Loaded query={query}>
        {({ items, total }) => (
          <>
            <Rows empty={empty}>{items.map(children)}</Rows>
            {total > items.length && (
              <Link to={all} style={{ display: 'inline-block', marginTop: 12 }}>
                See all {total}
              </Link>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}
