import { isUtf8 } from 'node:buffer';
import type yauzl from 'yauzl';
import { LIMITS } from '../../../../shared/limits.ts';
import type { ClientIndex, KnownClient } from '../records/client-index.ts';
import type { ReadRow } from '../records/read-rows.ts';
import { type Content, keyOf, RowFault, rowOrFault } from '../records/record-row.ts';
import { cleanCell } from '../tables/clean-cell.ts';
import { excerpt } from '../tables/table.ts';

export interface AttachmentContent extends Content {
  name: string;
  bytes: number;
  /** Set once its bytes are in storage. */
  assumed?: { storageKey: string; mediaType: string };
}

/** One row for each file, in the archive's order. */
export function attachmentRows(
  entries: yauzl.Entry[],
  clients: ClientIndex,
): ReadRow<AttachmentContent>[] {
  const paths = withoutWrappers(entries.map(pathOf), clients);
  const isDoubtful = wrapsOtherClients(paths, clients);
  const seen = new Set<string>();
  return entries.map((entry, index) =>
    rowOrFault(index + 1, () => {
      const path = paths[index]!;
      const fault = (why: string): RowFault =>
        new RowFault(`“${excerpt(path.join('/'), 120)}” ${why}.`);
      const bytes = entry.uncompressedSize;
      if (entry.isEncrypted()) throw fault('has a password. Pack the files again without one');
      if (bytes === 0) throw fault('is empty');
      if (bytes > LIMITS.documentBytes)
        throw fault(`is larger than ${LIMITS.documentBytes / 2 ** 20} MB`);

      if (isDoubtful)
        throw fault(
          'is in a folder that has one client’s old id and holds those of others. Give each client a folder at the top, named by the id alone',
        );
      const owners = ownersOf(path, clients);
      if (owners.size === 0)
        throw fault('has no client’s old id as its folder or at the start of its name');
      if (owners.size > 1) throw fault('has the old ids of two clients');
      const [[client, oldId]] = [...owners] as [[KnownClient, string]];
      const name =
        path
          .at(-1)!
          .slice(-200)
          .replace(/^\p{Surrogate}/u, '') || 'Unnamed file';
      // A file whose content differs is another file, and replaces none.
      const key = keyOf('attachments', [oldId, name, bytes, entry.crc32]);
      if (seen.has(key)) throw fault('is in the archive twice');
      seen.add(key);
      const record = { key, clientId: client.id, content: { name, bytes } };
      return { line: index + 1, problems: [], client, record };
    }),
  );
}

/** Many programs write a name as UTF-8 without saying so. */
function pathOf({ fileName, fileNameRaw }: yauzl.Entry): string[] {
  const path = isUtf8(fileNameRaw) ? fileNameRaw.toString() : fileName;
  return cleanCell(path).split(/[/\\]/).filter(Boolean);
}

/** Takes off the folders that hold everything, such as "Export/Attachments". */
function withoutWrappers(paths: string[][], clients: ClientIndex): string[][] {
  const [first = ''] = paths[0] ?? [];
  const holdsAll = paths.every((path) => path.length > 1 && path[0] === first);
  if (!holdsAll || ownersOf([first, ''], clients).size > 0) return paths;
  // Else it may be the folder of one client who is unknown, in which 1_scan.pdf is not client 1's.
  const mayBeClients = /\d/.test(first) || clients.namedIn(first).length > 0;
  if (mayBeClients && paths.some((path) => path.length === 2)) return paths;
  return withoutWrappers(
    paths.map((path) => path.slice(1)),
    clients,
  );
}

/** In `Files 2024/1042/scan.pdf`, 2024 may be a client's old id by chance. */
function wrapsOtherClients(paths: string[][], clients: ClientIndex): boolean {
  const [first = ''] = paths[0] ?? [];
  if (!paths.every((path) => path.length > 1 && path[0] === first)) return false;
  const outer = ownersOf([first, ''], clients);
  // In a folder that is an id and no more, 1_scan.pdf is only a file's name.
  const shortest = clients.withOldId(first) ? 2 : 1;
  const namesAnother = (inner: string[]): boolean =>
    inner.length >= shortest &&
    [...ownersOf(inner, clients).keys()].some((client) => !outer.has(client));
  // The client's folder may lie beneath further ones.
  const inners = (path: string[]): string[][] => path.slice(1).map((_, at) => path.slice(at + 1));
  return outer.size > 0 && paths.some((path) => inners(path).some(namesAnother));
}

/** By the first folder, as in `123`, `123 Okafor` or `Okafor (123)`; without one, by `123_scan.pdf`. */
function ownersOf([first = '', ...rest]: string[], clients: ClientIndex): Map<KnownClient, string> {
  const name = rest.length > 0 ? first : first.replace(/\.[^.]*$/, '');
  const words = name.split(/[\s_()[\]]+/).filter(Boolean);
  const candidates = clients.withOldId(name)
    ? [name]
    : [words[0], /^([^-]+)-\D/.exec(name)?.[1], rest.length > 0 ? words.at(-1) : undefined];
  const owners = new Map<KnownClient, string>();
  for (const oldId of candidates) {
    const client = oldId ? clients.withOldId(oldId) : undefined;
    if (client) owners.set(client, oldId!);
  }
  return owners;
}
