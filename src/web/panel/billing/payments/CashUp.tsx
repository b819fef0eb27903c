import { LeftOutlined, PrinterOutlined, RightOutlined } from '@ant-design/icons';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { readCashUp } from '../../../../shared/contract/cash-up.ts';
import { addDays } from '../../../../shared/time.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useUrlState } from '../../../lib/use-url-state.ts';
import { isDate } from '../../ui/DateInput.tsx';
import { DateFilter } from '../../ui/DateRangeFilter.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { useFormat, useMe } from '../../ui/me.ts';
import { useToday } from '../../ui/use-today.ts';
import styles from '../billing.module.css';
import { BooksPage } from '../parts/BooksPage.tsx';
import { CashUpSheet } from './CashUpSheet.tsx';

export default function CashUp(): ReactNode {
  const [format, today, { clinicName, ownTakingsOnly }] = [useFormat(), useToday(), useMe()];
  const [address, setAddress] = useUrlState({ date: today });
  const date = isDate(address.date) ? address.date : today;
  const go = (next: string): void => setAddress({ date: next || today });

  return (
    <BooksPage
      title="Cash-up"
      actions={
        <Button className="no-print" icon={<PrinterOutlined aria-hidden />} onClick={() => print()}>
          Print
        </Button>
      }
    >
      <div className={styles.printed}>
        <Flex gap={8} align="center" justify="space-between" wrap style={{ marginBottom: 16 }}>
          <div>
            <strong>{format.date(date, { dateStyle: 'full' })}</strong>
            <div className="muted">{ownTakingsOnly ? 'Your own takings' : clinicName}</div>
          </div>
          <Flex className="no-print" gap={8}>
            <Button
              aria-label="Day before"
              icon={<LeftOutlined aria-hidden />}
              onClick={() => go(addDays(date, -1))}
            />
            <DateFilter label="Day" value={date} onChange={go} />
            <Button
              aria-label="Day after"
              icon={<RightOutlined aria-hidden />}
              disabled={date >= today}
              onClick={() => go(addDays(date, 1))}
            />
          </Flex>
        </Flex>
        <Loaded query={useApi(readCashUp, { date })}>
          {(day) =>
            day.payments.length > 0 ? (
              <CashUpSheet day={day} />
            ) : (
              <EmptyState title="Nothing was taken on this day">
                Payments and refunds appear here as they are recorded, those of the front desk too.
              </EmptyState>
            )
          }
        </Loaded>
      </div>
    </BooksPage>
  );
}
