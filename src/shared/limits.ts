const MEGABYTE = 1024 * 1024;

/** Input past one of these is refused with a message. The docs state each. */
export const LIMITS = {
  jsonBodyBytes: MEGABYTE,
  pageSize: 200,
  requestsPerMinute: 3000,
  importBytes: 100 * MEGABYTE,
  importRows: 500_000,
  importColumns: 1000,
  importSheetCells: 30_000_000,
  importUnpackedBytes: 300 * MEGABYTE,
  importProblemsInAnswer: 1000,
  exportRows: 100_000,
  // A sheet ends at 1,048,576.
  longExportRows: 1_000_000,
  pictureBytes: 5 * MEGABYTE,
  pictureMegapixels: 25,
  photoMegapixels: 120,
  documentBytes: 50 * MEGABYTE,
  videoBytes: 2048 * MEGABYTE,
  invitationDays: 7,
  timeOffDays: 800,
  seriesOccurrences: 500,
  seriesYears: 10,
  availabilityDays: 92,
  calendarDays: 42,
  // Queries on the diary look back this far for a session that is still running.
  appointmentMinutes: 24 * 60,
  bufferMinutes: 4 * 60,
  classCapacity: 200,
} as const;
