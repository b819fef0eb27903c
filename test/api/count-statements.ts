import { AsyncLocalStorage } from 'node:async_hooks';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';

const REQUEST_STARTS = 'http.server.request.start';

/**
 * Counts the statements that the server sends through its pool on behalf of one request at a time.
 * A job's are left out, since it runs in the context of no request.
 */
export function statementCounter({ pool }) {
  const context = new AsyncLocalStorage();
  const watched = new WeakSet();
  let tally;

  function watch(client) {
    if (watched.has(client)) return;
    watched.add(client);
    const query = client.query.bind(client);
    client.query = (statement, ...rest) => {
      // The queue waits for a connection by callback, which may run in the context that frees one.
      const isQueues = (statement.text ?? statement).includes('pgboss');
      if (tally && context.getStore() === tally && !isQueues) tally.statements += 1;
      return query(statement, ...rest);
    };
  }
  const enter = () => context.enterWith(tally);
  pool.on('acquire', watch);
  subscribe(REQUEST_STARTS, enter);

  return {
    async during(request) {
      const own = (tally = { statements: 0 });
      const answer = await request().finally(() => (tally = undefined));
      return { ...answer, statements: own.statements };
    },
    stop() {
      pool.off('acquire', watch);
      unsubscribe(REQUEST_STARTS, enter);
      context.disable();
    },
  };
}
