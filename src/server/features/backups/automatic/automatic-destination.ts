import { datedName, inBucket, inFolder, type Destination } from '../destination.ts';
import type { Installation } from '../installation.ts';

export async function automaticDestination(
  { config, clock }: Installation,
  prefix: string,
): Promise<Destination> {
  const { s3, folder } = config.backup;
  const name = datedName(prefix, clock().toString());
  return s3 ? inBucket(s3, name) : inFolder(folder, name);
}
