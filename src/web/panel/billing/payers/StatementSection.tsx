import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Temporal } from 'temporal-polyfill';
import { METHOD_NAMES } from '../../../../shared/contract/billing.ts';
import { mailStatement, statementPdf } from '../../../../shared/contract/billing-documents.ts';
import {
  ENTRY_NAMES,
  readStatement,
  type Payer,
  type Statement,
} from '../../../../shared/contract/payers.ts';
import { dotted } from '../../../../shared/words.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useUrlState } from '../../../lib/use-url-state.ts';
import { isDate } from '../../ui/DateInput.tsx';
import { DateRangeFilter } from '../../ui/DateRangeFilter.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { useFormat } from '../../ui/me.ts';
import { Section } from '../../ui/Section.tsx';
import { useToday } from '../../ui/use-today.ts';
import styles from '../billing.module.css';
import { DocumentButtons } from '../parts/DocumentButtons.tsx';
import { invoicePath, paymentPath } from '../paths.ts';

export function StatementSection({ payer }: { payer: Payer }): ReactNode {
  // An insurer has many entries a week; a client's whole account is short.
  const lastMonth = Temporal.PlainDate.from(useToday())
    .with({ day: 1 })
    .subtract({ months: 1 })
    .toString();
  const [{ from, to }, setRange] = useUrlState({
    from: payer.kind === 'CONTACT' ? lastMonth : '',
    to: '',
  });
  const request = {
    id: payer.id,
    from: isDate(from) ? from : undefined,
    to: isDate(to) ? to : undefined,
  };
  return (
    <Section
      title="Statement"
      actions={
        <Flex gap={8}>
          <DocumentButtons
            name="statement"
            pdf={statementPdf}
            mail={mailStatement}
            request={request}
            email={payer.email}
          />
        </Flex>
      }
    >
      <Flex gap={8} wrap style={{ marginBottom: 8 }}>
        <DateRangeFilter from={from} to={to} onChange={setRange} />
      </Flex>
      <Loaded query={useApi(readStatement, request, { keepPrevious: true })}>
        {(statement) => <Entries statement={statement} />}
      </Loaded>
    </Section>
  );
}

function Entries({ statement }: { statement: Statement }): ReactNode {
  const { payer, from, to, openingBalance, entries, closingBalance } = statement;
  const format = useFormat();
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th>Entry</th>
          <th>Amount</th>
          <th>Balance</th>
        </tr>
      </thead>
      <tbody>
        {from && (
          <tr>
            <td colSpan={2}>Brought forward</td>
            <td>{format.money(openingBalance)}</td>
          </tr>
        )}
        {entries.map(
          (
            { date, kind, invoiceId, paymentId, number, method, clientName, amount, balance },
            index,
          ) => (
            <tr key={index}>
              <td>
                <Link to={paymentId ? paymentPath(paymentId) : invoicePath(invoiceId ?? '')}>
                  {ENTRY_NAMES[kind]} {number}
                </Link>
                <small>
                  {dotted(
                    format.date(date),
                    method && METHOD_NAMES[method],
                    clientName !== payer.name && clientName,
                  )}
                </small>
              </td>
              <td>{format.money(amount)}</td>
              <td>{format.money(balance)}</td>
            </tr>
          ),
        )}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2}>
            Balance on {format.date(to)}
          </th>
          <td>{format.money(closingBalance)}</td>
        </tr>
      </tfoot>
    </table>
  );
}
