export const REPORTS_ACTIONS = {
  'report.opened': 'Opened a report that names clients',
  'report.records-opened': 'Opened the records behind a report',
  'report.exported': 'Exported a report',
} as const;
