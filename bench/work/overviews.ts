// The dashboards, each as all the requests that its screen makes, and the reports.
import { addDays } from '../../src/shared/time.ts';
import { get, type Request } from '../http.ts';

interface Dashboard {
  label: string;
  login: string;
  requests: Request[];
}

export function dashboards(today: string): Dashboard[] {
  const unconfirmed = { from: `${addDays(today, 1)}T00:00Z`, to: `${addDays(today, 4)}T00:00Z` };
  return [
    {
      label: 'The practitioner’s dashboard',
      login: 'practitioner1',
      requests: [get('dashboard/day'), get('reminders/not-reached'), get('attention')],
    },
    {
      label: 'The front desk’s dashboard',
      login: 'desk1',
      requests: [
        get('dashboard/day'),
        get('reminders/not-reached'),
        get('appointments', { ...unconfirmed, status: 'BOOKED', pageSize: 5 }),
        get('conversations', { view: 'UNREAD', pageSize: 3 }),
        get('dashboard/gaps'),
        get('recalls', { state: 'DUE', pageSize: 3 }),
      ],
    },
    {
      label: 'The manager’s dashboard',
      login: 'owner',
      requests: [
        get('dashboard/health'),
        get('team', { active: 'true', pageSize: 100 }),
        get('team', { approvalStatus: 'PENDING', active: 'true', pageSize: 100 }),
        get('dashboard/week', { from: today }),
      ],
    },
  ];
}

export const yearsReport = (name: string, today: string, by?: string): Request =>
  get(`reports/${name}`, { from: addDays(today, -364), to: today, ...(by && { by }) });

/** The other groupings take about as long as a report's first, but these have more to read. */
export const COSTLY_GROUPINGS = [
  { name: 'income', title: 'Income by practitioner', by: 'practitioner' },
  { name: 'outcomes', title: 'Outcomes by adherence', by: 'adherence' },
];

export const EXPORTS = {
  clients: get('exports/clients.csv'),
  appointments: get('exports/appointments', { format: 'csv' }),
};
