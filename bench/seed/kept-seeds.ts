import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';
import { addDays } from '../../src/shared/time.ts';
import { asOwner } from '../database.ts';
import { progress } from '../print.ts';
import type { Settings } from '../server.ts';
import { clinicToday, seed } from './seed.ts';
import { SIZES, type SizeName } from './sizes.ts';

export type DatabaseName = 'postgres' | 'embedded';

/** After this many days, today is no longer a fully booked day of the seeded diary. */
const FRESH_DAYS = 7;

const DROP_CONFIRMATIONS = `delete from appointment_notices; delete from mails where next_try_at is not null`;

/** The seeded clinics, each made when it is first asked for and then kept. */
export class KeptSeeds {
  readonly #folder: string;
  readonly #postgresUrl: string;

  constructor(folder: string, postgresUrl: string) {
    this.#folder = folder;
    this.#postgresUrl = postgresUrl;
  }

  async get(size: SizeName, database: DatabaseName): Promise<Settings> {
    const DATA_DIR = join(this.#folder, `${size}-${database}`);
    const name = `kinehub_bench_${size}`;
    const isServer = database === 'postgres';
    const settings = { DATA_DIR, ...(isServer && { DATABASE_URL: this.#urlOf(name) }) };

    const mark = join(DATA_DIR, 'seeded-on');
    const isFresh =
      existsSync(mark) &&
      addDays((await readFile(mark, 'utf8')).trim(), FRESH_DAYS) >= clinicToday();
    if (isFresh && (!isServer || (await this.#has(name)))) {
      // Else the confirmations of an earlier part's bookings would be sent during this one.
      await asOwner(settings, (pool) => pool.query(DROP_CONFIRMATIONS));
      return settings;
    }

    progress(`Seeding ${size} on ${database}, which later runs will reuse`);
    await rm(DATA_DIR, { recursive: true, force: true });
    if (isServer) {
      await this.ask(`drop database if exists ${name}`);
      await this.ask(`create database ${name}`);
    }
    await writeFile(mark, await seed(settings, SIZES[size]));
    return settings;
  }

  /** Asks the PostgreSQL server itself. */
  async ask<Row extends object>(statement: string): Promise<Row[]> {
    const client = new pg.Client(this.#urlOf('postgres'));
    await client.connect();
    return (await client.query<Row>(statement).finally(() => client.end())).rows;
  }

  async #has(name: string): Promise<boolean> {
    return (await this.ask(`select from pg_database where datname = '${name}'`)).length > 0;
  }

  #urlOf(name: string): string {
    return Object.assign(new URL(this.#postgresUrl), { pathname: name }).href;
  }
}
