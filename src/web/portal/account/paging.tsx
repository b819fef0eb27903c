import type { ReactNode } from 'react';
import { useSearch } from 'wouter';
import { LinkButton } from '../ui/Button.tsx';
import styles from './account.module.css';

const PAGE_SIZE = 20;

export function usePaging(): { page: number; pageSize: number } {
  const page = Number.parseInt(new URLSearchParams(useSearch()).get('page') ?? '');
  return { page: page > 1 ? page : 1, pageSize: PAGE_SIZE };
}

export function Pager({ path, total }: { path: string; total: number }): ReactNode {
  const { page } = usePaging();
  if (page === 1 && total <= PAGE_SIZE) return null;
  return (
    <div className={styles.pair}>
      {page > 1 && <LinkButton to={`${path}?page=${page - 1}`}>Newer</LinkButton>}
      {page * PAGE_SIZE < total && <LinkButton to={`${path}?page=${page + 1}`}>Older</LinkButton>}
    </div>
  );
}
