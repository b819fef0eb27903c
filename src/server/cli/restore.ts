import { jobs } from '../features.ts';
import { checkBackup, restoreBackup } from '../features/backups/index.ts';
import type { Config } from '../platform/config.ts';
import { tell } from '../platform/log.ts';

export async function restore(
  config: Config,
  file: string,
  { overwrite, check }: { overwrite: boolean; check: boolean },
): Promise<void> {
  tell(
    check
      ? await checkBackup(file, tell)
      : await restoreBackup(config, { file, overwrite, jobs }, tell),
  );
}
