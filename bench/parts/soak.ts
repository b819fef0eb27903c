import { whole } from '../print.ts';
import { judgeGrowth, watchMemory } from '../resident-memory.ts';
import { BOTH, type Part } from '../run.ts';
import { withServer } from '../server.ts';
import { enterClinic } from '../work/clinic.ts';
import { mixedLoad, signInTeam, type Load } from '../work/mixed-load.ts';

const LOAD: Load = { users: 40, seconds: 600, pauseMs: 1000 };

export const soak: Part = {
  title: 'Ten minutes of 40 users, a request a second each',
  databases: BOTH,
  measure: async ({ seeds, database }) =>
    withServer(await seeds.get('usual', database), async (server) => {
      const clinic = await enterClinic(server.url);
      const load = mixedLoad(clinic, await signInTeam(server.url, clinic), LOAD);
      const readings = await watchMemory(server, load);
      const { errors, milliseconds } = await load;
      return [
        judgeGrowth('Memory', readings, database),
        {
          work: 'Errors',
          target: 'none',
          figure: `${errors.length} in ${whole(milliseconds.length)} requests`,
          met: errors.length === 0,
        },
      ];
    }),
};
