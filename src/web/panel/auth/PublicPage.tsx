import type { ReactNode } from 'react';
import styles from './auth.module.css';

interface Props {
  title: string;
  intro?: ReactNode;
  footer?: ReactNode;
  children: ReactNode;
}

export function PublicPage({ title, intro, footer, children }: Props): ReactNode {
  return (
    <main className={styles.page}>
      <title>{`${title} · Kinehub`}</title>
      <div className={styles.column}>
        <div className={styles.brand}>
          <img src="/icon.svg" alt="" width={32} height={32} /> Kinehub
        </div>
        <div className={styles.card}>
          <h1>{title}</h1>
          <p className={styles.intro}>{intro}</p>
          {children}
          {footer && <p className={styles.footer}>{footer}</p>}
        </div>
      </div>
    </main>
  );
}
