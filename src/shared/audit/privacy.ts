export const PRIVACY_ACTIONS = {
  'client.merged': 'Merged a duplicate into a client',
  'client.record-exported': 'Exported a client’s whole record',
  'client.fhir-exported': 'Exported a client’s record as FHIR',
  'client.erased': 'Erased a client',
} as const;
