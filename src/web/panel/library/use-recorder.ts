import { useEffect, useRef, useState } from 'react';

export const LONGEST_RECORDING_SECONDS = 10 * 60;

/** Formats that both this browser records and every browser plays, best first. */
const FORMATS = ['video/webm;codecs=vp8,opus', 'video/mp4'];

const PROBLEMS: Record<string, string> = {
  NotAllowedError: 'The browser has not been allowed to use the camera. Allow it, then try again.',
  NotFoundError: 'No camera was found on this device.',
  NotReadableError: 'Another program is using the camera.',
};

interface Recorder {
  camera?: MediaStream;
  problem?: string;
  /** Undefined unless it is recording. */
  seconds?: number;
  start: () => void;
  stop: () => void;
}

/** Holds the camera for as long as its component is shown. */
export function useRecorder(facingMode: string, onRecorded: (clip: File) => void): Recorder {
  const [{ camera, problem }, setCamera] = useState<Pick<Recorder, 'camera' | 'problem'>>({});
  const [seconds, setSeconds] = useState<number>();
  const recorder = useRef<MediaRecorder>(undefined);

  useEffect(() => {
    const opening = openCamera(facingMode);
    let isWanted = true;
    void opening.then((opened) => isWanted && setCamera(opened));
    return () => {
      isWanted = false;
      if (recorder.current) recorder.current.onstop = null;
      void opening.then((opened) => opened.camera?.getTracks().forEach((track) => track.stop()));
    };
  }, [facingMode]);

  function start(): void {
    const hasSound = camera!.getAudioTracks().length > 0;
    const mimeType = FORMATS.map((type) => (hasSound ? type : type.replace(',opus', ''))).find(
      (type) => MediaRecorder.isTypeSupported(type),
    );
    const recording = (recorder.current = new MediaRecorder(camera!, { mimeType }));
    const parts: Blob[] = [];
    const began = performance.now();
    recording.ondataavailable = ({ data }) => {
      parts.push(data);
      const elapsed = (performance.now() - began) / 1000;
      if (elapsed >= LONGEST_RECORDING_SECONDS) recording.stop();
      setSeconds(elapsed);
    };
    recording.onstop = () => {
      const extension = mimeType === 'video/mp4' ? 'mp4' : 'webm';
      setSeconds(undefined);
      onRecorded(new File(parts, `Recording.${extension}`, { type: `video/${extension}` }));
    };
    recording.start(500);
    setSeconds(0);
  }

  return { camera, problem, seconds, start, stop: () => recorder.current?.stop() };
}

async function openCamera(facingMode: string): Promise<Pick<Recorder, 'camera' | 'problem'>> {
  if (!window.isSecureContext) {
    return {
      problem: 'Browsers lend the camera only to an https address. Upload a video instead.',
    };
  }
  const video = { facingMode, width: { ideal: 1280 }, height: { ideal: 720 } };
  const open = (audio: boolean): Promise<MediaStream> =>
    navigator.mediaDevices.getUserMedia({ video, audio });
  try {
    // A clip without sound is better than none.
    return { camera: await open(true).catch(() => open(false)) };
  } catch (error) {
    return { problem: PROBLEMS[(error as Error).name] ?? 'The camera could not be started.' };
  }
}
