import { accepted, dataOf, get, type Request, type Send } from '../http.ts';
import { withServer } from '../server.ts';
import { timeLoop, type Loop } from '../timing.ts';
import { enterClinic, signIn, signInAsManager } from './clinic.ts';
import { oncePerSeed } from './once-per-seed.ts';
import { COSTLY_GROUPINGS, dashboards, yearsReport } from './overviews.ts';

interface Overview {
  label: string;
  kind: 'dashboard' | 'report';
  median: number;
}

const DASHBOARD: Loop = { warmUp: 5, turns: 15, seconds: 3 };
const REPORT: Loop = { warmUp: 1, turns: 5, seconds: 1.5 };

async function medianOf(loop: Loop, send: Send, requests: Request[]): Promise<number> {
  const all = (): Promise<unknown> => Promise.all(requests.map((each) => accepted(send, each)));
  return (await timeLoop(loop, all)).median;
}

export async function listReports(send: Send): Promise<{ name: string; title: string }[]> {
  return (await dataOf<{ items: { name: string; title: string }[] }>(send, get('reports'))).items;
}

export const timeOverviews = oncePerSeed(async ({ seeds, database }, size) =>
  withServer(await seeds.get(size, database), async ({ url }) => {
    const { send, today } = await enterClinic(url);
    const overviews: Overview[] = [];
    for (const { label, login, requests } of dashboards(today)) {
      const user = login === 'owner' ? await signInAsManager(url) : await signIn(url, login);
      const median = await medianOf(DASHBOARD, user.send, requests);
      overviews.push({ label, kind: 'dashboard', median });
    }
    const reports: { name: string; title: string; by?: string }[] = await listReports(send);
    for (const { name, title, by } of reports.concat(COSTLY_GROUPINGS)) {
      const median = await medianOf(REPORT, send, [yearsReport(name, today, by)]);
      overviews.push({ label: `Report: ${title}`, kind: 'report', median });
    }
    return overviews;
  }),
);
