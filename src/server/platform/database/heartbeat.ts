import type pg from 'pg';

const BEAT_MS = 2000;
const SILENT_BEATS = 10;

/**
 * A server that has frozen, or a network that drops packets, closes no connection, so queries would
 * wait for ever. Beats are counted rather than timed, so that our own stall is not taken for one.
 */
export function watchHeartbeat(client: pg.Client, onSilence: () => void): void {
  let unanswered = 0;
  const beat = setInterval(() => {
    unanswered += 1;
    if (unanswered > SILENT_BEATS) onSilence();
    if (unanswered > 1) return;
    const answered = (): void => void (unanswered = 0);
    client.query('select').then(answered, answered);
  }, BEAT_MS).unref();
  client.once('end', () => clearInterval(beat));
}
