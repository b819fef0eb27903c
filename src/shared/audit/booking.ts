export const BOOKING_ACTIONS = {
  'appointment.booked-online': 'A client booked online',
  'appointment.confirmed-online': 'A client confirmed an appointment',
  'appointment.moved-online': 'A client moved an appointment',
  'appointment.cancelled-online': 'A client cancelled an appointment',
} as const;
