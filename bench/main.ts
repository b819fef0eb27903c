import { resolve } from 'node:path';
import { Argument, Command, Option } from 'commander';
import { startCluster } from './cluster.ts';
import { describeMachine, describePostgres } from './machine.ts';
import { busy } from './parts/busy.ts';
import { compare } from './parts/compare.ts';
import { crowd } from './parts/crowd.ts';
import { desk } from './parts/desk.ts';
import { large } from './parts/large.ts';
import { many } from './parts/many.ts';
import { memory } from './parts/memory.ts';
import { pages } from './parts/pages.ts';
import { reports } from './parts/reports.ts';
import { soak } from './parts/soak.ts';
import { start } from './parts/start.ts';
import { printTable, progress, type Result } from './print.ts';
import { BOTH, type Part } from './run.ts';
import { KeptSeeds, type DatabaseName } from './seed/kept-seeds.ts';

const USUAL = { desk, compare, reports, crowd, busy, memory, start, pages };
const PARTS: Record<string, Part> = { ...USUAL, large, many, soak };

const command = new Command('npm run bench --')
  .description(
    'Seeds clinics, measures the built server, and prints Markdown. See docs/performance.md.',
  )
  .addArgument(
    new Argument('[parts...]', '`usual` is all but large, many and soak')
      .choices(['usual', ...Object.keys(PARTS)])
      .default(['usual']),
  )
  .addOption(new Option('--on <database>', 'measure on this database alone').choices(BOTH))
  .option('--data <folder>', 'where the seeded clinics are kept', 'data-bench')
  .option('--postgres <url>', 'a superuser’s URL of a server to use, in place of starting one')
  .parse();
const options = command.opts<{ on?: DatabaseName; data: string; postgres?: string }>();
const names = (command.processedArgs[0] as string[]).flatMap((name) =>
  name === 'usual' ? Object.keys(USUAL) : [name],
);

async function runPart(name: string, seeds: KeptSeeds): Promise<void> {
  const { title, databases, measure } = PARTS[name]!;
  const results: Result[] = [];
  for (const database of databases.filter((each) => each === (options.on ?? each))) {
    progress(`${name} on ${database}`);
    const findings = await measure({ seeds, database });
    results.push(...findings.map((finding) => ({ ...finding, database })));
  }
  if (results.length > 0) printTable(title, results);
}

const folder = resolve(options.data);
const needsPostgres = options.on !== 'embedded';
const cluster = needsPostgres && !options.postgres ? await startCluster(folder) : undefined;
process.once('exit', () => cluster?.stop());
process.once('SIGINT', () => process.exit(130));

const seeds = new KeptSeeds(folder, options.postgres ?? cluster?.url ?? '');
console.log(`${describeMachine()} ${needsPostgres ? await describePostgres(seeds) : ''}\n`);
for (const name of new Set(names)) {
  // A part that fails should not cost a long run its other figures.
  await runPart(name, seeds).catch((error: unknown) => {
    console.error(`The part ${name} failed:`, error);
    process.exitCode = 1;
  });
}
