import { useEffect, useState, type ReactNode } from 'react';
import styles from './call.module.css';

/** A bar that moves with the voice, and a tone for the speakers. */
export function SoundCheck({ microphone }: { microphone: MediaStreamTrack | null }): ReactNode {
  const [level, setLevel] = useState(0);
  useEffect(() => {
    if (!microphone) return;
    const audio = new AudioContext();
    const analyser = audio.createAnalyser();
    audio.createMediaStreamSource(new MediaStream([microphone])).connect(analyser);
    const samples = new Float32Array(analyser.fftSize);
    const ticker = setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      setLevel(Math.sqrt(Math.max(0, ...samples)));
    }, 100);
    return () => {
      clearInterval(ticker);
      void audio.close();
    };
  }, [microphone]);

  return (
    <div className={styles.sound}>
      <label>
        Your voice
        <meter value={microphone ? level : 0} />
      </label>
      <button type="button" className={styles.button} onClick={playTone}>
        Test speakers
      </button>
    </div>
  );
}

function playTone(): void {
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 660 });
  const volume = new GainNode(audio, { gain: 0.3 });
  volume.gain.setTargetAtTime(0, 0.1, 0.2);
  tone.connect(volume).connect(audio.destination);
  tone.onended = () => void audio.close();
  tone.start();
  tone.stop(1);
}
