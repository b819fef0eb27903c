import { Table, type TableColumnType } from 'antd';
import type { ReactNode } from 'react';
import type { Figure, Group, Reading } from '../../../shared/contract/reports.ts';
import { useFormat } from '../ui/me.ts';
import { RowButton } from '../ui/RowButton.tsx';
import styles from './reports.module.css';
import { ALL, useDrill, type View } from './view.ts';
import { countInWords, NOTHING, readingInWords, valueInWords } from './words.ts';

const PAGE_SIZE = 31;

/** Each group's figures. A click on one opens the records behind it. */
export function GroupTable({ report, grouping }: View): ReactNode {
  const [format, { open }] = [useFormat(), useDrill()];
  const figures = grouping.figures.map((name) =>
    report.figures.find((each) => each.name === name)!,
  );
  const total: Group = { key: ALL, label: 'Total', figures: report.totals };
  const nameOf = ({ key, label }: Group): ReactNode => (
    <RowButton onClick={() => open(key, ALL)}>{label}</RowButton>
  );
  const columns: TableColumnType<Group>[] = [
    { title: grouping.label, fixed: 'start', className: styles.groupName, render: nameOf },
    ...figures.map((figure): TableColumnType<Group> => {
      const reading = (group: Group): Reading => group.figures[figure.name]!;
      return {
        key: figure.name,
        title: figure.label,
        align: 'end',
        sortDirections: ['descend', 'ascend'],
        sorter: (a, b) => (reading(a).value ?? -1) - (reading(b).value ?? -1),
        render: (group: Group) => <Amount group={group} figure={figure} />,
      };
    }),
  ];
  return (
    <section className={styles.table} aria-label={`Table by ${grouping.label.toLowerCase()}`}>
      <Table<Group>
        size="small"
        columns={columns}
        dataSource={report.groups}
        showSorterTooltip={false}
        scroll={{ x: 'max-content' }}
        pagination={{
          pageSize: PAGE_SIZE,
          hideOnSinglePage: true,
          showSizeChanger: false,
          showLessItems: true,
          style: { margin: 12 },
        }}
        summary={() => (
          <Table.Summary.Row className={styles.total}>
            <Table.Summary.Cell index={0} className={styles.groupName}>
              {nameOf(total)}
            </Table.Summary.Cell>
            {figures.map((figure, index) => (
              <Table.Summary.Cell key={figure.name} index={index + 1} align="end">
                <Amount group={total} figure={figure} />
              </Table.Summary.Cell>
            ))}
          </Table.Summary.Row>
        )}
      />
      {report.groupCount > report.groups.length && (
        <p className={styles.note}>
          These are the {report.groups.length} largest of {format.number(report.groupCount)}. The
          total and the export take in all.
        </p>
      )}
    </section>
  );
}

function Amount({ group, figure }: { group: Group; figure: Figure }): ReactNode {
  const [format, { open }] = [useFormat(), useDrill()];
  const reading = group.figures[figure.name]!;
  if (!reading.value && !reading.whole) return <span className="muted">{NOTHING}</span>;
  return (
    <button
      type="button"
      className={styles.amount}
      title={`${group.label}, ${figure.label}: ${readingInWords(figure, reading, format)}`}
      onClick={() => open(group.key, figure.name)}
    >
      {valueInWords(figure, reading.value, format)}{' '}
      <span className={styles.count}>{countInWords(figure, reading, format)}</span>
    </button>
  );
}
