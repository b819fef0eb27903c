import { pino, stdTimeFunctions, type DestinationStream, type Logger } from 'pino';
import { loggableError } from './loggable-error.ts';

export type Log = Logger;

export function createLog(level: string, destination?: DestinationStream): Log {
  return pino(
    {
      level,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: (error: unknown) => loggableError(error) },
    },
    destination,
  );
}

/** Plain words for the person at the console, beside the structured log. */
export function tell(line: string): void {
  process.stdout.write(`${line}\n`);
}
