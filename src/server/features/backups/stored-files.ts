import { KEY_PATTERN, type Storage } from '../../platform/storage.ts';
import { howMany } from './progress.ts';

/** Asked of the store, so that a file which only a job or a document refers to is found too. */
export async function listFiles(storage: Storage, clinicIds: string[]): Promise<string[]> {
  const lists: string[][] = [];
  for (const id of clinicIds) lists.push(await storage.list(`${id}/`));
  return lists.flat().filter((key) => KEY_PATTERN.test(key));
}

export function missingInWords({ length }: string[]): string[] {
  if (length === 0) return [];
  return [
    `Warning: the store lacked ${howMany(length, 'file')} that records refer to. See missingFiles in the zip’s manifest.json.`,
  ];
}
