// What the phone does for someone who is not looking at it, or touching it.
import { useEffect } from 'react';

let audio: AudioContext | undefined;

/** Phones play sound only if it was first asked for in a tap. */
export function allowSound(): void {
  audio ??= new AudioContext();
  void audio.resume();
}

/** A soft note and a buzz: higher to begin an effort, lower to end it. */
export function chime(isEffort = false): void {
  if (!audio) return;
  if ('vibrate' in navigator) navigator.vibrate(isEffort ? 80 : [80, 60, 80]);
  const note = new OscillatorNode(audio, { frequency: isEffort ? 784 : 523 });
  const volume = new GainNode(audio);
  const end = audio.currentTime + 0.5;
  volume.gain.setValueAtTime(0.2, audio.currentTime).exponentialRampToValueAtTime(0.001, end);
  note.connect(volume).connect(audio.destination);
  note.start();
  note.stop(end);
}

/** The browser drops the lock whenever the page is hidden, so it is taken again on return. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    function take(): void {
      // A phone that is saving power refuses.
      if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => undefined);
    }
    take();
    document.addEventListener('visibilitychange', take);
    return () => {
      document.removeEventListener('visibilitychange', take);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
