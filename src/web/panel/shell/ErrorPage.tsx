import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useRouteError } from 'react-router';
import styles from './shell.module.css';

export function ErrorPage(): ReactNode {
  const error = useRouteError();
  const description =
    error instanceof Error
      ? error.message || 'An unexpected error occurred.'
      : 'An unexpected error has occurred.';
  return (
    <main className={styles.notice}>
      <h1>Something Went Wrong!</h1>
      <p className="muted">{description}</p>
      <Button type="primary" onClick={() => location.reload()}>
        Refresh the page
      </Button>
    </main>
  );
}
