import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import PostalMime from 'postal-mime';

const parsed = new Map();
const taken = new Set();

/** All mail so far, oldest first. */
export async function allMail(site) {
  const folder = join(site.dataDir, 'outbox');
  const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith('.eml'));
  const paths = names.sort().map((name) => join(folder, name));
  for (const path of paths) {
    if (!parsed.has(path)) parsed.set(path, await PostalMime.parse(await readFile(path)));
  }
  return paths.map((path) => parsed.get(path));
}

export async function mailTo(site, address) {
  return (await allMail(site)).filter(({ to }) => to[0].address === address);
}

/** Waits for the first mail to an address that no earlier call has returned. */
export async function nextMail(site, address, subjectPattern = /^/) {
  for (let tries = 0; tries < 2000; tries += 1) {
    const mail = (await mailTo(site, address)).find(
      ({ messageId, subject }) => !taken.has(messageId) && subjectPattern.test(subject),
    );
    if (mail) {
      taken.add(mail.messageId);
      return mail;
    }
    await setTimeout(20);
  }
  throw new Error(`No new mail came for ${address}`);
}

export async function nextCode(site, address) {
  const { subject } = await nextMail(site, address, /\b\d{6}\b/);
  return /\b\d{6}\b/.exec(subject)[0];
}
