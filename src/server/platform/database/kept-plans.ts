// Planning the diary's statements takes longer than running them, so its connections keep the plans.
// Only plans are kept: row-level security and the rows themselves are read afresh each time.
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type pg from 'pg';

/** For each connection. A plan takes about 100 kB there. */
export const MOST_KEPT_PLANS = 150;

/** Left to itself, PostgreSQL would go on planning most of them for their parameters. */
const BEGIN = 'begin; set local plan_cache_mode = force_generic_plan';

class Statements {
  readonly #client: pg.PoolClient;
  readonly #names = new Map<string, string>();
  #made = 0;
  #held = 0;

  constructor(client: pg.PoolClient) {
    this.#client = client;
  }

  async run(owner: string, text: string, values: unknown[]): Promise<pg.QueryResult> {
    const key = owner + text;
    const name = this.#names.get(key) ?? (await this.#add(key));
    try {
      return await this.#client.query({ name, text, values });
    } catch (error) {
      // The statement may be at fault, as after another server has migrated a table.
      this.#names.delete(key);
      throw error;
    }
  }

  async #add(key: string): Promise<string> {
    if (this.#held === MOST_KEPT_PLANS) await this.#forgetAll();
    const name = `kept_${this.#made++}`;
    this.#names.set(key, name);
    this.#held += 1;
    return name;
  }

  async #forgetAll(): Promise<void> {
    await this.#client.query('deallocate all');
    // pg lists what it has prepared, and has no call to shorten that list.
    Object.assign(this.#client.connection, { parsedStatements: {} });
    this.#names.clear();
    this.#held = 0;
  }
}

const statementsOf = new WeakMap<pg.PoolClient, Statements>();

/**
 * The pool, with each statement planned once for all values of its parameters. A plan suits the
 * size of the clinic that it was made in, so `clinicId` keeps one clinic's apart from another's.
 */
export function keepingPlans(pool: pg.Pool, clinicId: () => string | undefined): PostgresPool {
  return {
    end: () => Promise.resolve(),
    async connect() {
      const client = await pool.connect();
      const statements = statementsOf.get(client) ?? new Statements(client);
      statementsOf.set(client, statements);

      function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
        if (text === 'begin') return client.query(BEGIN);
        if (text === 'commit' || text === 'rollback') return client.query(text);
        return statements.run(clinicId() ?? '', text, values);
      }
      return {
        query: query as unknown as PostgresPoolClient['query'],
        release: (isBroken?: boolean) => client.release(isBroken),
      };
    },
  };
}
