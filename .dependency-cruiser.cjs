const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });
const TEST = '\\.test\\.ts$';

module.exports = {
  forbidden: [
    forbid('no-cycles', 'Imports run one way.', {}, { circular: true }),
    forbid('no-unresolved', 'Every import exists.', {}, { couldNotResolve: true }),
    forbid(
      'shared-stands-alone',
      'shared/ imports nothing else from src/.',
      { path: '^src/shared/' },
      { path: '^src/(server|web)/' },
    ),
    forbid(
      'web-apart-from-server',
      'The pages reach the server through the contract alone.',
      { path: '^src/web/' },
      { path: '^src/server/' },
    ),
    forbid(
      'server-apart-from-web',
      'The server serves the built pages and imports none of them.',
      { path: '^src/server/' },
      { path: '^src/web/' },
    ),
    forbid(
      'platform-knows-no-feature',
      'Features use the platform, never the reverse.',
      { path: '^src/server/platform/', pathNot: TEST },
      { path: '^src/server/(features|demo|cli)/' },
    ),
    forbid(
      'features-meet-at-index',
      'A feature imports another through its index.ts.',
      { path: '^src/server/features/([^/]+)/', pathNot: TEST },
      {
        path: '^src/server/features/',
        pathNot: ['^src/server/features/$1/', '^src/server/features/[^/]+/index\\.ts$'],
      },
    ),
    forbid(
      'wiring-uses-index',
      'Wiring and the demo import a feature through its index.ts.',
      { path: '^src/server/', pathNot: ['^src/server/features/', TEST] },
      { path: '^src/server/features/', pathNot: '^src/server/features/[^/]+/index\\.ts$' },
    ),
    forbid(
      'lib-serves-panel-and-portal',
      'web/lib/ is for both front ends, so it knows neither them nor Ant Design.',
      { path: '^src/web/lib/' },
      { path: ['^src/web/(panel|portal)/', 'node_modules/(antd|@ant-design)/'] },
    ),
    forbid(
      'portal-stays-small',
      'The portal takes neither the panel, Ant Design nor zod: of a contract, only its types.',
      { path: '^src/web/portal/' },
      {
        path: [
          '^src/web/panel/',
          'node_modules/(antd|@ant-design|zod)/',
          '^src/shared/contract/(?!endpoint)',
        ],
        dependencyTypesNot: ['type-only'],
      },
    ),
    forbid(
      'server-needs-no-dev-dependency',
      'An installed copy has only the runtime dependencies.',
      { path: '^src/(server|shared)/', pathNot: TEST },
      { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'] },
    ),
  ],
  options: {
    doNotFollow: { path: ['node_modules', '^test/'] },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      mainFields: ['main', 'types'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
