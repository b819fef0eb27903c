import {
  CALL_CLOSED,
  CALL_LIMITS,
  CALL_SOCKET_PATH,
  type CallMessage,
  type SignalPart,
} from '../../../shared/calls.ts';
import type { CallPass } from '../../../shared/contract/calls.ts';
import { ApiError } from '../../../shared/errors.ts';

const LONGEST_WAIT_MS = 5000;
const REFUSALS = [401, 403, 404, 409];
const LAST_WORDS: Record<number, string> = {
  [CALL_CLOSED.replaced]: 'This call was joined from another window or device, so it ended here.',
  [CALL_CLOSED.misbehaved]: 'Something went wrong with the connection.',
};

export interface LineListener {
  /** With the other side's seat, each time that either side has connected or left. */
  onOther: (seatId: string | null, iceServers: CallPass['iceServers']) => void;
  onSignal: (signal: unknown) => void;
  onLost: () => void;
  onEnded: (why: string) => void;
}

/** The WebSocket that carries signals. It connects again by itself until it is refused. */
export class Line {
  readonly #getPass: () => Promise<CallPass>;
  readonly #listener: LineListener;
  readonly #listening = new AbortController();
  #socket: WebSocket | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #dials = 0;
  #failures = 0;

  constructor(getPass: () => Promise<CallPass>, listener: LineListener) {
    this.#getPass = getPass;
    this.#listener = listener;
    // A socket can look open long after the network under it has gone.
    window.addEventListener('online', () => this.dial(), this.#listening);
  }

  dial(): void {
    this.#hangUp();
    const dial = this.#dials;
    this.#getPass().then(
      (pass) => dial === this.#dials && this.#open(pass),
      (error: unknown) => {
        if (dial !== this.#dials) return;
        const isRefusal = error instanceof ApiError && REFUSALS.includes(error.body.statusCode);
        if (isRefusal) this.#listener.onEnded(error.message);
        else this.#lose();
      },
    );
  }

  /** In parts, since a description can be larger than the server hands on at once. */
  send(to: string, signal: object): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    const whole = JSON.stringify(signal);
    for (let from = 0; from < whole.length; from += CALL_LIMITS.partCharacters) {
      const until = from + CALL_LIMITS.partCharacters;
      const part: SignalPart = {
        to,
        text: whole.slice(from, until),
        isLast: until >= whole.length,
      };
      this.#socket.send(JSON.stringify(part));
    }
  }

  close(): void {
    this.#listening.abort();
    this.#hangUp();
  }

  #open({ pass, iceServers }: CallPass): void {
    const socket = new WebSocket(location.origin.replace('http', 'ws') + CALL_SOCKET_PATH);
    let parts: string[] = [];
    this.#socket = socket;
    socket.onopen = () => socket.send(pass);
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as CallMessage;
      this.#failures = 0;
      if (message.type === 'other') {
        parts = [];
        return this.#listener.onOther(message.seatId, iceServers);
      }
      if (parts.length < CALL_LIMITS.partsInASignal) parts.push(message.text);
      if (message.isLast) this.#listener.onSignal(JSON.parse(parts.splice(0).join('')));
    };
    // After a refusal it asks for a pass again, whose own refusal has the words.
    socket.onclose = ({ code }) =>
      LAST_WORDS[code] ? this.#listener.onEnded(LAST_WORDS[code]) : this.#lose();
  }

  #lose(): void {
    this.#hangUp();
    this.#listener.onLost();
    const wait = Math.min(250 * 2 ** this.#failures, LONGEST_WAIT_MS);
    this.#retry = setTimeout(() => this.dial(), wait);
    this.#failures += 1;
  }

  #hangUp(): void {
    this.#dials += 1;
    clearTimeout(this.#retry);
    if (this.#socket)
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
  }
}
