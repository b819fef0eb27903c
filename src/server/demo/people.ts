import type { WeeklySpan } from '../../shared/contract/schedule.ts';
import type { Role } from '../../shared/permissions.ts';

export const DEMO_PASSWORD = 'harbour physio demo';

export interface DemoPerson {
  firstName: string;
  lastName: string;
  role: Role;
  title?: string;
  registrationNumber?: string;
  weekly?: WeeklySpan[];
}

function on(weekdays: number[], ...spans: [string, string][]): WeeklySpan[] {
  return weekdays.flatMap((weekday) => spans.map(([start, end]) => ({ weekday, start, end })));
}

export const OWNER: DemoPerson = {
  firstName: 'Maya',
  lastName: 'Lindqvist',
  role: 'PRACTITIONER',
  title: 'Clinical director',
  registrationNumber: 'PH000101',
  weekly: on([1, 2, 4, 5], ['09:00', '12:30'], ['13:30', '16:30']),
};

export const COLLEAGUES: DemoPerson[] = [
  {
    firstName: 'Tomas',
    lastName: 'Reyes',
    role: 'PRACTITIONER',
    title: 'Sports physiotherapist',
    registrationNumber: 'PH000102',
    weekly: on([1, 2, 3, 4, 5], ['08:00', '12:00'], ['13:00', '16:00']),
  },
  {
    firstName: 'Priya',
    lastName: 'Nair',
    role: 'PRACTITIONER',
    title: 'Pelvic health physiotherapist',
    registrationNumber: 'PH000103',
    weekly: on([1, 3, 5], ['09:00', '13:00'], ['14:00', '17:30']),
  },
  {
    firstName: 'Owen',
    lastName: 'Pritchard',
    role: 'PRACTITIONER',
    title: 'Physiotherapist',
    registrationNumber: 'PH000104',
    weekly: [
      ...on([2, 3, 4], ['11:00', '14:30'], ['15:30', '19:00']),
      ...on([6], ['09:00', '13:00']),
    ],
  },
  {
    firstName: 'Amara',
    lastName: 'Diallo',
    role: 'PRACTITIONER',
    title: 'Rehabilitation physiotherapist',
    registrationNumber: 'PH000105',
    weekly: [
      ...on([1, 2, 4, 5], ['10:00', '13:30'], ['14:30', '18:00']),
      ...on([7], ['10:00', '13:00']),
    ],
  },
  { firstName: 'Jo', lastName: 'Whitlock', role: 'STAFF', title: 'Receptionist' },
  { firstName: 'Sam', lastName: 'Adeyemi', role: 'STAFF', title: 'Receptionist, evenings' },
];

/** Has signed up with the join code, and waits for the manager. */
export const APPLICANT: DemoPerson = { firstName: 'Elin', lastName: 'Moss', role: 'STAFF' };

export const demoEmail = ({ firstName }: DemoPerson): string =>
  `${firstName.toLowerCase()}@demo.test`;
