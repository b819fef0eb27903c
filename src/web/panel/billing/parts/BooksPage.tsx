import { Tabs } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { Page } from '../../ui/Page.tsx';
import { INVOICES, PAYMENTS } from '../paths.ts';

const INVOICE_SCREENS = {
  'Client invoices': INVOICES,
  'Not yet invoiced': `${INVOICES}/not-invoiced`,
  Payers: `${INVOICES}/payers`,
  Products: `${INVOICES}/products`,
};
const PAYMENT_SCREENS = { 'Client payments': PAYMENTS, 'Cash-up': `${PAYMENTS}/cash-up` };

interface Props {
  title: keyof typeof INVOICE_SCREENS | keyof typeof PAYMENT_SCREENS;
  actions?: ReactNode;
  children: ReactNode;
}

/** The sidebar has two entries for these screens, so tabs lead between them. */
export function BooksPage({ title, actions, children }: Props): ReactNode {
  const navigate = useNavigate();
  const paths: Record<string, string> =
    title in INVOICE_SCREENS ? INVOICE_SCREENS : PAYMENT_SCREENS;
  return (
    <Page title={title} actions={actions}>
      <Tabs
        activeKey={paths[title]}
        tabBarGutter={20}
        items={Object.keys(paths).map((label) => ({
          key: paths[label]!,
          label,
          children: label === title && children,
        }))}
        onChange={(path) => void navigate(path)}
      />
    </Page>
  );
}
