import { setTimeout as pause } from 'node:timers/promises';
import { accepted } from '../http.ts';
import { whole } from '../print.ts';
import {
  judgeGrowth,
  MEMORY_TARGET,
  MOST_MB,
  residentMb,
  watchMemory,
} from '../resident-memory.ts';
import { BOTH, type Finding, type Part } from '../run.ts';
import { withServer } from '../server.ts';
import { enterClinic } from '../work/clinic.ts';
import { mixedLoad, signInTeam } from '../work/mixed-load.ts';
import { EXPORTS } from '../work/overviews.ts';

const REST_MS = 2000;

export const memory: Part = {
  title: 'The server’s resident memory',
  databases: BOTH,
  measure: async ({ seeds, database }) =>
    withServer(await seeds.get('usual', database), async (server) => {
      const judge = (work: string, megabytes: number): Finding => ({
        work,
        target: MEMORY_TARGET,
        figure: `${whole(megabytes)} MB`,
        met: megabytes < MOST_MB[database],
      });
      const started = await residentMb(server);

      const clinic = await enterClinic(server.url);
      const team = await signInTeam(server.url, clinic);
      const { errors } = await mixedLoad(clinic, team, { users: 10, seconds: 8, pauseMs: 0 });
      if (errors[0]) throw new Error(errors[0]);
      await pause(REST_MS);
      const rested = await residentMb(server);

      const exported = accepted(clinic.send, EXPORTS.clients).then(() =>
        accepted(clinic.send, EXPORTS.appointments),
      );
      return [
        judge('After the start', started),
        judge('At rest after load', rested),
        judgeGrowth(
          'Exporting all clients and appointments',
          await watchMemory(server, exported),
          database,
        ),
      ];
    }),
};
