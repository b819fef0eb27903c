import { createStore } from '../store.ts';
import { deviceProblem, type Kind } from './device-problem.ts';

export interface DeviceState {
  /** Null while it is off. A muted microphone stays open, so that it comes back at once. */
  camera: MediaStreamTrack | null;
  microphone: MediaStreamTrack | null;
  screen: MediaStreamTrack | null;
  isMuted: boolean;
  phase: 'off' | 'asking' | 'on';
  problems: Partial<Record<Kind, string>>;
  choices: MediaDeviceInfo[];
}

const OFF: DeviceState = {
  ...{ camera: null, microphone: null, screen: null },
  ...{ isMuted: false, phase: 'off', problems: {}, choices: [] },
};
const PICTURE = { width: { ideal: 1280 }, height: { ideal: 720 } };

/** This side's camera, microphone and shared screen. */
export class Devices {
  readonly state = createStore(OFF);
  readonly #chosen: Partial<Record<Kind, string>> = {};
  /** Counts the stops, so that a device which opens after one is closed again. */
  #stops = 0;

  /** Asks for both in one prompt. If that fails, it finds out which of them works. */
  async start(): Promise<void> {
    if (this.state.get().phase === 'asking') return;
    const stops = this.#stops;
    this.#change({ phase: 'asking' });
    if (!(await this.#open(['microphone', 'camera']))) {
      for (const kind of ['microphone', 'camera'] as const)
        if (stops === this.#stops) await this.#open([kind]);
    }
    if (stops === this.#stops) this.#change({ phase: 'on' });
  }

  stop(): void {
    this.#stops += 1;
    for (const kind of ['camera', 'microphone', 'screen'] as const) this.state.get()[kind]?.stop();
    this.state.set(OFF);
  }

  async choose(kind: Kind, deviceId: string): Promise<void> {
    this.#chosen[kind] = deviceId;
    await this.#open([kind]);
  }

  async toggleMicrophone(): Promise<void> {
    const { microphone, isMuted } = this.state.get();
    this.#change({ isMuted: Boolean(microphone) && !isMuted });
    if (!microphone) await this.#open(['microphone']);
  }

  /** Off is really off: the camera's light goes out. */
  async toggleCamera(): Promise<void> {
    if (this.state.get().camera) this.#hold('camera', null);
    else await this.#open(['camera']);
  }

  async toggleScreen(): Promise<void> {
    if (this.state.get().screen) return this.#hold('screen', null);
    const stops = this.#stops;
    // The browser's picker refuses when it is dismissed, which needs no words.
    const stream = await navigator.mediaDevices.getDisplayMedia().catch(() => undefined);
    const track = stream?.getVideoTracks()[0];
    if (stops !== this.#stops) track?.stop();
    else if (track) this.#hold('screen', track);
  }

  async #open(kinds: Kind[]): Promise<boolean> {
    const stops = this.#stops;
    const wanted = (kind: Kind): MediaTrackConstraints | false => {
      const exact = this.#chosen[kind];
      const usual = kind === 'camera' ? { facingMode: 'user' } : {};
      return (
        kinds.includes(kind) && {
          ...(kind === 'camera' && PICTURE),
          ...(exact ? { deviceId: { exact } } : usual),
        }
      );
    };
    // A phone opens one camera at a time.
    for (const kind of kinds) this.#hold(kind, null);
    try {
      const constraints = { audio: wanted('microphone'), video: wanted('camera') };
      for (const track of (await navigator.mediaDevices.getUserMedia(constraints)).getTracks()) {
        if (stops === this.#stops)
          this.#hold(track.kind === 'audio' ? 'microphone' : 'camera', track);
        else track.stop();
      }
      this.#change({ choices: await navigator.mediaDevices.enumerateDevices() });
      return true;
    } catch (error) {
      for (const kind of kinds) delete this.#chosen[kind];
      if (kinds.length === 1) this.#report(kinds[0]!, deviceProblem(kinds[0]!, error));
      return false;
    }
  }

  #hold(kind: Kind | 'screen', track: MediaStreamTrack | null): void {
    this.state.get()[kind]?.stop();
    this.#change({ [kind]: track });
    if (kind !== 'screen') this.#report(kind, undefined);
    // It was unplugged, or the browser's own bar stopped the sharing.
    track?.addEventListener('ended', () => {
      this.#hold(kind, null);
      if (kind !== 'screen') this.#report(kind, `Your ${kind} has stopped. Try it again.`);
    });
  }

  #report(kind: Kind, problem: string | undefined): void {
    this.#change({ problems: { ...this.state.get().problems, [kind]: problem } });
  }

  #change(changes: Partial<DeviceState>): void {
    const state = { ...this.state.get(), ...changes };
    if (state.microphone) state.microphone.enabled = !state.isMuted;
    this.state.set(state);
  }
}
