export { assertTakesNewClinics, createClinic, takesNewClinics } from './create-clinic.ts';
export { findClinicByJoinCode } from './join-code.ts';
export { readClinic } from './read-clinic.ts';
export { clinic } from './routes.ts';
export { updateClinic } from './update-clinic.ts';
