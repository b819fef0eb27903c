import type { FastifyReply } from 'fastify';

/**
 * The `data` of a large read, which the database has written and which is sent unread. The output schema does not
 * trim it, so its query must name only the schema's fields, and a test must hold it to that.
 */
export class JsonText {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export function sendJsonText(reply: FastifyReply, { text }: JsonText): FastifyReply {
  return reply.type('application/json; charset=utf-8').send(Buffer.from(`{"data":${text}}`));
}
