import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import yauzl from 'yauzl';

/** The bytes of a `download` endpoint's answer. */
export async function download(site, who, path) {
  // This renews an access token that has run out.
  await who.get('auth/me');
  const response = await fetch(`${site.url}/v1/${path}`, {
    headers: { authorization: `Bearer ${who.accessToken}` },
  });
  if (!response.ok) throw new Error(`GET ${path}: ${response.status} ${await response.text()}`);
  return Buffer.from(await response.arrayBuffer());
}

/** Each file's content by its path. */
export async function unzip(bytes) {
  const zip = await promisify(yauzl.fromBuffer)(bytes, {});
  const entries = [];
  await new Promise((resolve, reject) =>
    zip
      .on('entry', (entry) => entries.push(entry))
      .on('end', resolve)
      .on('error', reject),
  );
  const open = promisify(zip.openReadStream.bind(zip));
  const files = {};
  for (const entry of entries) files[entry.fileName] = await buffer(await open(entry));
  return files;
}
