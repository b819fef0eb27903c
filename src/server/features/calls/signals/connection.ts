import { randomUUID } from 'node:crypto';
import type { WebSocket } from '@fastify/websocket';
import * as z from 'zod';
import { CALL_CLOSED, CALL_LIMITS, type CallMessage } from '../../../../shared/calls.ts';
import { Id } from '../../../../shared/contract/fields.ts';
import { ApiError } from '../../../../shared/errors.ts';
import { inClinic, type ClinicContext } from '../../../platform/context.ts';
import type { Platform } from '../../../platform/platform.ts';
import { readPass } from '../pass.ts';
import { notify, type Notice } from './notices.ts';
import { leaveSeat, RENEW_EVERY_MS, renewSeat, SEAT_TAKEN, takeSeat, type Seat } from './seats.ts';

export const TRY_AGAIN_LATER = 1013;

const Part = z.object({
  to: Id,
  text: z.string().max(CALL_LIMITS.partCharacters),
  isLast: z.boolean(),
});

/** One browser's WebSocket. Its first message is a pass, and the rest are parts of signals. */
export class Connection {
  readonly #platform: Platform;
  readonly #socket: WebSocket;
  readonly #timer: NodeJS.Timeout;
  #seat: Seat | undefined;
  #otherId: string | null | undefined;
  /** One step at a time, so that a browser hears of the other's seat before their signals. */
  #steps = Promise.resolve();
  #ended: Promise<void> | undefined;
  #hasAnswered = true;
  #minute = { start: Date.now(), parts: 0 };

  constructor(platform: Platform, socket: WebSocket) {
    this.#platform = platform;
    this.#socket = socket;
    this.#timer = setInterval(() => this.#check(), RENEW_EVERY_MS);
    socket.on('pong', () => (this.#hasAnswered = true));
    socket.once('message', (pass: Buffer) => {
      this.#next(() => this.#join(pass.toString()));
      socket.on('message', (frame: Buffer) => this.#handOn(frame.toString()));
    });
  }

  hear({ appointmentId, part }: Notice): void {
    if (appointmentId !== this.#seat?.appointmentId) return;
    if (!part) return this.#next(() => this.#renew());
    const { to, ...signal } = part;
    if (to !== this.#seat.id) return;
    this.#next(() => {
      if (signal.from === this.#otherId) this.#send({ type: 'part', ...signal });
    });
  }

  /** Resolves once the seat is given up. */
  end(code?: number): Promise<void> {
    clearInterval(this.#timer);
    this.#socket.close(code);
    this.#ended ??= this.#steps
      .then(() => this.#seat && this.#inSeat(leaveSeat))
      .catch((err: unknown) => this.#platform.log.warn({ err }, 'A call’s seat was left held'));
    return this.#ended;
  }

  async #join(pass: string): Promise<void> {
    this.#seat = { ...(await readPass(this.#platform, pass)), id: randomUUID() };
    await this.#inSeat(takeSeat);
  }

  async #renew(): Promise<void> {
    const seatId = await this.#inSeat(renewSeat);
    if (seatId !== this.#otherId) this.#send({ type: 'other', seatId });
    this.#otherId = seatId;
  }

  #handOn(frame: string): void {
    const part = parsePart(frame);
    if (!part || this.#isFlooding()) return void this.end(CALL_CLOSED.misbehaved);
    this.#next(() => {
      const { appointmentId, id: from } = this.#seat!;
      return notify(this.#platform.database.db, { appointmentId, part: { ...part, from } });
    });
  }

  #isFlooding(): boolean {
    if (Date.now() - this.#minute.start >= 60_000) this.#minute = { start: Date.now(), parts: 0 };
    this.#minute.parts += 1;
    return this.#minute.parts > CALL_LIMITS.partsInAMinute;
  }

  #check(): void {
    if (!this.#hasAnswered) return this.#socket.terminate();
    this.#hasAnswered = false;
    this.#socket.ping();
    this.#next(() => (this.#seat ? this.#renew() : void this.end(TRY_AGAIN_LATER)));
  }

  #next(step: () => Promise<void> | void): void {
    this.#steps = this.#steps
      .then(() => (this.#ended ? undefined : step()))
      .catch((error: unknown) => void this.end(this.#codeFor(error)));
  }

  #codeFor(error: unknown): number {
    if (error instanceof ApiError)
      return error.body.code === SEAT_TAKEN ? CALL_CLOSED.replaced : CALL_CLOSED.refused;
    this.#platform.log.error({ err: error }, 'A call’s connection failed');
    return TRY_AGAIN_LATER;
  }

  #inSeat<Result>(work: (ctx: ClinicContext, seat: Seat) => Promise<Result>): Promise<Result> {
    const seat = this.#seat!;
    return inClinic(this.#platform, seat, (ctx) => work(ctx, seat));
  }

  #send(message: CallMessage): void {
    this.#socket.send(JSON.stringify(message));
  }
}

function parsePart(frame: string): z.output<typeof Part> | undefined {
  try {
    return Part.parse(JSON.parse(frame));
  } catch {
    return undefined;
  }
}
