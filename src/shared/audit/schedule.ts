export const SCHEDULE_ACTIONS = {
  'hours.changed': 'Changed weekly hours',
  'hours.exception-set': 'Set other hours for a date',
  'hours.exception-removed': 'Gave a date its usual hours',
  'time-off.added': 'Entered time off',
  'time-off.changed': 'Changed time off',
  'time-off.removed': 'Removed time off',
  'closed-days.added': 'Entered closed days',
  'closed-days.removed': 'Removed closed days',
  'room.created': 'Added a room',
  'room.updated': 'Changed a room',
} as const;
