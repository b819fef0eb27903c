// Loaded when first opened, so that the first screen of the day stays small.
import { lazy } from 'react';

export const BookingDialog = lazy(async () => ({
  default: (await import('../calendar/booking/BookingDialog.tsx')).BookingDialog,
}));
export const AppointmentCard = lazy(async () => ({
  default: (await import('../calendar/card/AppointmentCard.tsx')).AppointmentCard,
}));
export const ClassCard = lazy(async () => ({
  default: (await import('../calendar/card/ClassCard.tsx')).ClassCard,
}));
export const DischargeDialog = lazy(async () => ({
  default: (await import('../cases/DischargeDialog.tsx')).DischargeDialog,
}));
