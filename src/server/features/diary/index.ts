export { addRecords, type AppointmentRecord } from './appointments/add-records.ts';
export { bookAppointment } from './appointments/book-appointment.ts';
export { diary } from './routes.ts';
export { addToWaitList } from './wait-list/add-to-wait-list.ts';
