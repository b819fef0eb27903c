import { asOwner } from '../database.ts';
import { accepted } from '../http.ts';
import { ms } from '../print.ts';
import type { Finding, Part } from '../run.ts';
import { withServer, type Settings } from '../server.ts';
import { timeLoop, type Loop } from '../timing.ts';
import { enterClinic, type Clinic } from '../work/clinic.ts';
import { day, DESK_LABELS, DESK_WORK } from '../work/desk.ts';
import { timeEach } from '../work/time-desk.ts';
import { judgeRatio } from './large.ts';

const TAKING_TURNS = 50;
const A_MINUTE: Loop = { warmUp: 100, turns: Infinity, seconds: 60 };

/** Without the scheduled jobs, which would fall in one loop and miss the next. */
function timeClinics(settings: Settings, logins: string[]): ReturnType<typeof timeEach> {
  return withServer(settings, async ({ url }) => {
    await asOwner(settings, (db) =>
      db.query('delete from pgboss.schedule; delete from pgboss.job'),
    );
    const clinics: Clinic[] = [];
    for (const login of logins) clinics.push(await enterClinic(url, login));
    return timeEach(clinics);
  });
}

/** A minute holds one round of every clinic's reminders. */
function timeWithJobs(settings: Settings, login: string): Promise<Finding> {
  return withServer(settings, async ({ url }) => {
    const clinic = await enterClinic(url, login);
    const { median, p95 } = await timeLoop(A_MINUTE, (turn) =>
      accepted(clinic.send, day(clinic, turn)),
    );
    const work = `${DESK_LABELS.day}, for a minute with the scheduled jobs`;
    return { work, target: 'p95 under 50', figure: `${ms(median)}, p95 ${ms(p95)}`, met: p95 < 50 };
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
    const ratios = Object.entries(runs).flatMap(([who, timings]) =>
      DESK_WORK.map((name) =>
        judgeRatio(`${DESK_LABELS[name]}, ${who}`, timings[name].median, alone[name].median),
      ),
    );
    return [...ratios, await timeWithJobs(shared, logins[0]!)];
  },
};
