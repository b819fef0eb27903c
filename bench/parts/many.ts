import type { Part } from '../run.ts';
import { withServer, type Settings } from '../server.ts';
import { enterClinic, type Clinic } from '../work/clinic.ts';
import { DESK_LABELS, DESK_WORK } from '../work/desk.ts';
import { timeEach } from '../work/time-desk.ts';
import { judgeRatio } from './large.ts';

const TAKING_TURNS = 50;

function timeClinics(settings: Settings, logins: string[]): ReturnType<typeof timeEach> {
  return withServer(settings, async ({ url }) => {
    const clinics: Clinic[] = [];
    for (const login of logins) clinics.push(await enterClinic(url, login));
    return timeEach(clinics);
  });
}

export const many: Part = {
  title: '1,000 small clinics in one database: median in ms, and against one that is alone',
  databases: ['postgres'],
  async measure({ seeds, database }) {
    const alone = await timeClinics(await seeds.get('small', database), ['practitioner1']);
    const shared = await seeds.get('many', database);
    const logins = [...Array(TAKING_TURNS).keys()].map((n) => `clinic${n * 19 + 1}.practitioner1`);
    const runs = {
      'one clinic': await timeClinics(shared, logins.slice(0, 1)),
      [`${TAKING_TURNS} clinics in turn`]: await timeClinics(shared, logins),
    };
    return Object.entries(runs).flatMap(([who, timings]) =>
      DESK_WORK.map((name) =>
        judgeRatio(`${DESK_LABELS[name]}, ${who}`, timings[name].median, alone[name].median),
      ),
    );
  },
};
