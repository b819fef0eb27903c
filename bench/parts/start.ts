import { BOTH, type Part } from '../run.ts';
import { withServer, type Settings } from '../server.ts';
import { summarise } from '../timing.ts';

const STARTS = 3;

function secondsToHealth(settings: Settings): Promise<number> {
  const spawned = performance.now();
  return withServer(settings, async ({ url }) => {
    const { status } = await fetch(`${url}/healthz`);
    if (status !== 200) throw new Error(`/healthz answered ${status}`);
    return (performance.now() - spawned) / 1000;
  });
}

export const start: Part = {
  title: 'Warm start',
  databases: BOTH,
  async measure({ seeds, database }) {
    const settings = await seeds.get('usual', database);
    // The first start may migrate, and fills the system's file cache.
    await secondsToHealth(settings);
    const taken: number[] = [];
    while (taken.length < STARTS) taken.push(await secondsToHealth(settings));
    const { median } = summarise(taken);
    const work = `To \`/healthz\`, median of ${STARTS}`;
    return [{ work, target: 'under 3 s', figure: `${median.toFixed(1)} s`, met: median < 3 }];
  },
};
