import { asOwner } from '../database.ts';
import { ms, progress, whole } from '../print.ts';
import type { Finding, Part } from '../run.ts';
import { withServer, type Settings } from '../server.ts';
import { summarise } from '../timing.ts';
import { enterClinic } from '../work/clinic.ts';
import { mixedLoad, signInTeam, type Load, type Outcome } from '../work/mixed-load.ts';

/** Long enough for V8 to optimise the hot code, and for each connection to have its plans. */
const WARM_UP: Load = { users: 20, seconds: 10, pauseMs: 0 };
const WORKING: Load = { users: 200, seconds: 20, pauseMs: 1000 };
const FLAT_OUT: Load = { users: 200, seconds: 10, pauseMs: 0 };

/** From the rows alone, without the constraint or the function that should have prevented it. */
const COUNT_STORED = `
  select count(*) as stored, count(*) filter (where start < busy_until) as doubled from (
    select s.start, max(s."end" + s.buffer_after_minutes * interval '1 minute') over (
      partition by practitioner_id order by start rows between unbounded preceding and 1 preceding
    ) as busy_until
    from sessions s join appointments a on (a.clinic_id, a.session_id) = (s.clinic_id, s.id)
    where s.clinic_id = $1 and s.start >= $2
  ) booked`;

async function judgeBookings(
  settings: Settings,
  since: [clinicId: string, date: string],
  { booked, clashes, errors }: Outcome,
): Promise<Omit<Finding, 'work'>> {
  const { rows } = await asOwner(settings, (db) =>
    db.query<{ stored: number; doubled: number }>(COUNT_STORED, since),
  );
  const { stored, doubled } = rows[0]!;
  if (errors[0]) progress(`The first error: ${errors[0]}`);
  return {
    target: 'no error, no double booking',
    figure: `${errors.length} errors; ${whole(booked)} booked, ${whole(stored)} stored, ${whole(clashes)} refused, ${doubled} double`,
    met: errors.length === 0 && doubled === 0 && booked > 0 && stored === booked,
  };
}

export const crowd: Part = {
  title: '200 users at once, one request in ten a booking',
  databases: ['postgres'],
  async measure({ seeds, database }) {
    const settings = await seeds.get('usual', database);
    return withServer(settings, async ({ url }) => {
      const first = await enterClinic(url);
      const team = await signInTeam(url, first);
      await mixedLoad(first, team, WARM_UP);

      const findings: Finding[] = [];
      for (const load of [WORKING, FLAT_OUT]) {
        const name = load.pauseMs ? 'A request a second each' : 'With no pause';
        const clinic = await enterClinic(url);
        const outcome = await mixedLoad(clinic, team, load);
        const rate = outcome.inTime / load.seconds;
        const { p95 } = summarise(outcome.milliseconds);
        const bookings = await judgeBookings(
          settings,
          [clinic.me.clinic.id, clinic.emptyFrom],
          outcome,
        );
        findings.push(
          {
            work: `${name}: speed`,
            target: 'p95 under 250 ms',
            figure: `${ms(p95)} ms, at ${whole(rate)} requests a second`,
            met: p95 < 250,
          },
          { work: `${name}: bookings`, ...bookings },
        );
      }
      return findings;
    });
  },
};
