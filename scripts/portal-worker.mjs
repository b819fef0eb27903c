import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { transformWithOxc } from 'vite';

const SOURCE = new URL('../src/web/portal/offline/service-worker.ts', import.meta.url);

/**
 * A Vite plugin. It writes the portal's service worker with the list of the portal's files, whose
 * names hold their hashes. Browsers so see a changed worker after each release, and install it.
 */
export function portalWorker() {
  return {
    name: 'portal-worker',
    enforce: 'post',
    applyToEnvironment: ({ name }) => name === 'portal',
    async generateBundle(_options, bundle) {
      const names = new Set();
      function collect(name) {
        if (names.has(name) || !bundle[name]) return;
        names.add(name);
        const { imports = [], dynamicImports = [], viteMetadata } = bundle[name];
        [...imports, ...dynamicImports, ...(viteMetadata?.importedCss ?? [])].forEach(collect);
      }
      collect(
        Object.values(bundle).find(({ isEntry, name }) => isEntry && name === 'portal').fileName,
      );

      const files = JSON.stringify([...names, 'icon.svg'].sort().map((name) => `/${name}`));
      const release = createHash('sha256')
        .update(files)
        .update(bundle['portal/index.html'].source)
        .digest('hex')
        .slice(0, 12);
      const { code } = await transformWithOxc(readFileSync(SOURCE, 'utf8'), 'worker.ts');
      const source = `const RELEASE = '${release}';\nconst FILES = ${files};\n${code}`;
      this.emitFile({ type: 'asset', fileName: 'portal-worker.js', source });
    },
  };
}
