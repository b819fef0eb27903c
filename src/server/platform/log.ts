import { pino, stdTimeFunctions, type DestinationStream, type Logger } from 'pino';

export type Log = Logger;

/** A database error's `detail` and `where` quote the row, so only these fields are kept. */
function withoutUserData(error: unknown): object {
  const { name, message, code, constraint, stack } = Object(error) as Record<string, unknown>;
  return { name, message, code, constraint, stack };
}

export function createLog(level: string, destination?: DestinationStream): Log {
  return pino(
    {
      level,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: withoutUserData },
    },
    destination,
  );
}

/** Plain words for the person at the console, beside the structured log. */
export function tell(line: string): void {
  process.stdout.write(`${line}\n`);
}
