import { contentsInWords } from '../backup-format.ts';
import { atPath } from '../destination.ts';
import type { Installation } from '../installation.ts';
import { failure, type Report } from '../progress.ts';
import { missingInWords } from '../stored-files.ts';
import { newAttempt } from './history.ts';
import { makeBackup } from './make-backup.ts';

/** Resolves to what to tell the operator. */
export async function backUpToFile(
  installation: Installation,
  file: string,
  report: Report,
): Promise<string> {
  const destination = await atPath(file);
  const attempt = newAttempt('MANUAL', installation.clock(), destination.leftMachine);
  const { manifest, seconds } = await makeBackup(installation, attempt, destination, report).catch(
    (error: unknown) => {
      throw failure('No backup was made', error);
    },
  );
  return [
    `Backed up ${contentsInWords(manifest)} to ${file}.`,
    ...(installation.config.databaseUrl
      ? []
      : [`The database paused for ${seconds.toFixed(1)} seconds.`]),
    ...missingInWords(manifest.missingFiles),
    'The file holds health records and the secret key. Keep it safe, on another machine.',
  ].join('\n');
}
