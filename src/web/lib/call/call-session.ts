import type { Side } from '../../../shared/calls.ts';
import type { CallPass } from '../../../shared/contract/calls.ts';
import { createStore } from '../store.ts';
import type { Devices } from './devices.ts';
import { Line } from './line.ts';
import { Peer, type Negotiation } from './peer.ts';

const MEND_AFTER_MS = 3000;
const STUCK_AFTER_MS = 20_000;

/** What a side is sending, which the tracks themselves do not say in time. */
interface Showing {
  picture: 'camera' | 'screen' | null;
  hasSound: boolean;
}

type Signal = Negotiation & { showing?: Showing };

export interface SessionState {
  phase: 'dialling' | 'waiting' | 'connecting' | 'connected' | 'interrupted';
  stream: MediaStream | null;
  other: Showing | null;
  /** Both are in the call, and no route between them has been found. */
  isStuck: boolean;
  hasMet: boolean;
}

interface Options {
  side: Side;
  devices: Devices;
  getPass: () => Promise<CallPass>;
  onEnded: (why: string) => void;
}

const ALONE = { stream: null, other: null, isStuck: false };

/** One side's stay in a call. Whenever either side connects anew, both start a new `Peer`. */
export class CallSession {
  readonly state = createStore<SessionState>({ ...ALONE, phase: 'dialling', hasMet: false });
  readonly #options: Options;
  readonly #line: Line;
  readonly #unsubscribe: () => void;
  #other: { seatId: string; peer: Peer; wasConnected: boolean } | undefined;
  #timers: ReturnType<typeof setTimeout>[] = [];

  constructor(options: Options) {
    this.#options = options;
    this.#unsubscribe = options.devices.state.subscribe(() => this.#show());
    this.#line = new Line(options.getPass, {
      onOther: (seatId, iceServers) => this.#meet(seatId, iceServers),
      onSignal: (signal) => this.#receive(signal as Signal),
      // The picture does not pass through the server, and carries on without it.
      onLost: () => this.#other ?? this.#change({ phase: 'dialling' }),
      onEnded: options.onEnded,
    });
    this.#line.dial();
  }

  close(): void {
    this.#unsubscribe();
    this.#line.close();
    this.#meet(null, []);
  }

  #meet(seatId: string | null, iceServers: RTCIceServer[]): void {
    this.#clearTimers();
    this.#other?.peer.close();
    this.#other = undefined;
    if (!seatId) return this.#change({ ...ALONE, phase: 'waiting' });

    const peer = new Peer({
      isPolite: this.#options.side === 'CLIENT',
      iceServers,
      send: (signal) => this.#line.send(seatId, signal),
      onState: (state) => this.#follow(state),
    });
    this.#other = { seatId, peer, wasConnected: false };
    this.#change({ ...ALONE, phase: 'connecting', stream: peer.stream });
    this.#after(STUCK_AFTER_MS, () => this.#change({ isStuck: true }));
    this.#show();
  }

  #follow(state: RTCPeerConnectionState): void {
    const other = this.#other!;
    if (state === 'connected') {
      this.#clearTimers();
      other.wasConnected = true;
      this.#change({ phase: 'connected', isStuck: false, hasMet: true });
    } else if (state === 'failed' && other.wasConnected) {
      // The network has probably changed, and taken the line with it.
      this.#change({ phase: 'interrupted' });
      this.#line.dial();
    } else if (state === 'failed' || state === 'disconnected') {
      this.#change(other.wasConnected ? { phase: 'interrupted' } : { isStuck: true });
      this.#after(MEND_AFTER_MS, () => other.peer.findAnotherRoute());
    }
  }

  #receive({ showing, ...negotiation }: Signal): void {
    if (showing) this.#change({ other: showing });
    else this.#other?.peer.receive(negotiation);
  }

  #show(): void {
    if (!this.#other) return;
    const { microphone, camera, screen, isMuted } = this.#options.devices.state.get();
    this.#other.peer.sendTracks({ audio: microphone, video: screen ?? camera });
    const picture = screen ? 'screen' : camera && 'camera';
    const signal: Signal = { showing: { picture, hasSound: Boolean(microphone) && !isMuted } };
    this.#line.send(this.#other.seatId, signal);
  }

  #after(ms: number, work: () => void): void {
    this.#timers.push(setTimeout(work, ms));
  }

  #clearTimers(): void {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
  }

  #change(changes: Partial<SessionState>): void {
    this.state.set({ ...this.state.get(), ...changes });
  }
}
