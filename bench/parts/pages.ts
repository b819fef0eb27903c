import { caller } from '../../test/support/caller.ts';
import { portalLogin } from '../../test/support/portal.ts';
import { measureBrowser } from '../browser.ts';
import { ms, whole } from '../print.ts';
import type { Finding, Part } from '../run.ts';
import { withServer } from '../server.ts';
import { summarise } from '../timing.ts';
import { enterClinic } from '../work/clinic.ts';

function judgeScripts(page: string, kilobytes: number, most: number): Finding {
  return {
    work: `Gzipped JavaScript: ${page}`,
    target: `${most} kB`,
    figure: `${whole(kilobytes)} kB`,
    met: kilobytes <= most,
  };
}

export const pages: Part = {
  title: 'In Chromium',
  databases: ['postgres'],
  measure: async ({ seeds, database }) =>
    withServer(await seeds.get('usual', database), async (server) => {
      const { tokens, today } = await enterClinic(server.url);
      const practitioner = caller(server, tokens);
      const { id } = await practitioner.post('clients', { firstName: 'Ada', lastName: 'Okafor' });
      const portal = await portalLogin(server, { practitioner }, id);
      const { gzippedKb, nextDay } = await measureBrowser({
        url: server.url,
        tokens,
        date: today,
        portal,
      });
      const { median } = summarise(nextDay.milliseconds);
      return [
        judgeScripts('login', gzippedKb.login, 250),
        judgeScripts('to a usable calendar', gzippedKb.calendar, 500),
        judgeScripts('portal', gzippedKb.portal, 120),
        {
          work: `The next day painted: ${nextDay.columns} columns, ${nextDay.appointments} appointments`,
          target: '100 ms',
          figure: `median ${ms(median)} ms, slowest ${ms(Math.max(...nextDay.milliseconds))}`,
          met: median <= 100,
        },
      ];
    }),
};
