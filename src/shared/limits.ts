const MEGABYTE = 1024 * 1024;

/** Input past one of these is refused with a message. docs/api.md lists them. */
export const LIMITS = {
  jsonBodyBytes: MEGABYTE,
  pageSize: 200,
  requestsPerMinute: 3000,
  importBytes: 100 * MEGABYTE,
  importRows: 500_000,
  pictureBytes: 5 * MEGABYTE,
  seriesOccurrences: 500,
  availabilityDays: 92,
} as const;
