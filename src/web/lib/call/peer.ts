export interface Negotiation {
  description?: RTCSessionDescriptionInit;
  candidate?: RTCIceCandidateInit;
}

interface Options {
  /** Gives way when both sides make an offer at once. Exactly one side is. */
  isPolite: boolean;
  iceServers: RTCIceServer[];
  send: (signal: Negotiation) => void;
  onState: (state: RTCPeerConnectionState) => void;
}

type Tracks = Record<string, MediaStreamTrack | null>;

/**
 * The connection to the other browser, by WebRTC's "perfect negotiation". It has one sender each
 * of audio and video for good, so muting, another camera or a screen needs no new offer.
 */
export class Peer {
  readonly stream = new MediaStream();
  readonly #options: Options;
  readonly #connection: RTCPeerConnection;
  #tracks: Tracks = {};
  #steps = Promise.resolve();

  constructor(options: Options) {
    const { isPolite, iceServers, send, onState } = options;
    const connection = new RTCPeerConnection({ iceServers, bundlePolicy: 'max-bundle' });
    this.#options = options;
    this.#connection = connection;
    connection.ontrack = ({ track }) => this.stream.addTrack(track);
    connection.onconnectionstatechange = () => onState(connection.connectionState);
    connection.onicecandidate = ({ candidate }) =>
      candidate && send({ candidate: candidate.toJSON() });
    connection.onnegotiationneeded = () =>
      this.#next(async () => {
        if (connection.signalingState === 'stable') await this.#describe();
      });
    // The polite side takes its senders from this first offer.
    if (!isPolite) for (const kind of ['audio', 'video']) connection.addTransceiver(kind);
  }

  sendTracks(tracks: Record<'audio' | 'video', MediaStreamTrack | null>): void {
    this.#tracks = tracks;
    this.#next(() => this.#fillSenders());
  }

  receive({ description, candidate }: Negotiation): void {
    const connection = this.#connection;
    this.#next(async () => {
      // A candidate of an offer that was ignored is refused, and is not missed.
      if (candidate) await connection.addIceCandidate(candidate).catch(() => undefined);
      if (!description) return;
      const isOffer = description.type === 'offer';
      const collides = isOffer && connection.signalingState !== 'stable';
      if (collides && !this.#options.isPolite) return;
      await connection.setRemoteDescription(description);
      if (!isOffer) return;
      await this.#fillSenders();
      await this.#describe();
    });
  }

  findAnotherRoute(): void {
    this.#connection.restartIce();
  }

  close(): void {
    this.#connection.close();
  }

  async #describe(): Promise<void> {
    await this.#connection.setLocalDescription();
    const { type, sdp } = this.#connection.localDescription!;
    this.#options.send({ description: { type, sdp } });
  }

  async #fillSenders(): Promise<void> {
    for (const transceiver of this.#connection.getTransceivers()) {
      transceiver.direction = 'sendrecv';
      await transceiver.sender.replaceTrack(this.#tracks[transceiver.receiver.track.kind] ?? null);
    }
  }

  /** One step at a time, so that the signalling state alone tells whether offers collide. */
  #next(step: () => Promise<void>): void {
    const isOpen = (): boolean => this.#connection.signalingState !== 'closed';
    this.#steps = this.#steps
      .then(() => (isOpen() ? step() : undefined))
      .catch(() => (isOpen() ? this.#options.onState('failed') : undefined));
  }
}
