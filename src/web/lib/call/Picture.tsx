import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react';

/** A live picture. One's own is given as a track, which has no sound to echo. */
export function Picture({
  source,
  ...video
}: ComponentProps<'video'> & { source: MediaStream | MediaStreamTrack }): ReactNode {
  const element = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    element.current!.srcObject = source instanceof MediaStream ? source : new MediaStream([source]);
  }, [source]);
  return (
    <video ref={element} autoPlay playsInline muted={!(source instanceof MediaStream)} {...video} />
  );
}
