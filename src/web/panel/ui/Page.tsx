import { ArrowLeftOutlined } from '@ant-design/icons';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './ui.module.css';

interface Props {
  /** Also the browser's title, so never a client's name: that goes in `heading`. */
  title: string;
  heading?: ReactNode;
  subtitle?: ReactNode;
  actions?: ReactNode;
  back?: { to: string; label: string };
  /** For a screen that is mostly forms. */
  narrow?: boolean;
  children?: ReactNode;
}

export function Page({
  title,
  heading,
  subtitle,
  actions,
  back,
  narrow,
  children,
}: Props): ReactNode {
  return (
    <div className={`${styles.page} ${narrow ? styles.narrow : ''}`}>
      <title>{`${title} · Kinehub`}</title>
      <div className={styles.pageHeader}>
        <div>
          {back && (
            <Link to={back.to}>
              <ArrowLeftOutlined aria-hidden /> {back.label}
            </Link>
          )}
          <h1>{heading ?? title}</h1>
          {subtitle && <div className={styles.subtitle}>{subtitle}</div>}
        </div>
        <Flex gap={8} wrap>
          {actions}
        </Flex>
      </div>
      {children}
    </div>
  );
}
