import { stat, statfs } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import ipaddr from 'ipaddr.js';
import { diskStorage } from '../../platform/disk-storage.ts';
import { OperatorError } from '../../platform/operator-error.ts';
import { s3Storage } from '../../platform/s3-storage.ts';
import type { S3Settings } from '../../platform/settings/s3.ts';
import type { Storage } from '../../platform/storage.ts';

/** Linux's numbers for NFS and the three kinds of SMB mount. */
const NETWORK_FILE_SYSTEMS = new Set([0x6969, 0x517b, 0xff534d42, 0xfe534d42]);

export interface Destination {
  store: Storage;
  name: string;
  /** For the operator to find it by. */
  address: string;
  leftMachine: boolean;
}

export async function inFolder(folder: string, name: string): Promise<Destination> {
  const mount = await statfs(folder)
    .catch(() => statfs(dirname(folder)))
    .catch(() => undefined);
  return {
    store: diskStorage(folder),
    name,
    address: join(folder, name),
    leftMachine: NETWORK_FILE_SYSTEMS.has(mount?.type ?? 0),
  };
}

export function inBucket(s3: S3Settings, name: string): Destination {
  const host = new URL(s3.endpoint).hostname.replace(/^\[|\]$/g, '');
  const isHere =
    host === 'localhost' || (ipaddr.isValid(host) && ipaddr.process(host).range() === 'loopback');
  return { store: s3Storage(s3), name, address: `s3://${s3.bucket}/${name}`, leftMachine: !isHere };
}

/** A path that the operator typed. A folder that is not there may be a drive that is not mounted. */
export async function atPath(file: string): Promise<Destination> {
  const [folder, existing] = await Promise.all(
    [dirname(file), file].map((path) => stat(path).catch(() => undefined)),
  );
  if (!folder?.isDirectory()) throw new OperatorError(`There is no folder ${dirname(file)}.`);
  if (existing && !existing.isFile())
    throw new OperatorError(`${file} is not a file. Name the zip to write.`);
  return inFolder(dirname(file), basename(file));
}

/** Such as kinehub-nightly-20261225T030000Z.zip, so that names sort by time. */
export function datedName(prefix: string, instant: string): string {
  return `${prefix}${instant.slice(0, 19).replace(/[-:]/g, '')}Z.zip`;
}
