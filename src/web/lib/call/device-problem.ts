export type Kind = 'camera' | 'microphone';

/** Browsers give a page on plain HTTP no camera, and do not say why. */
export function whyNoCalls(): string | undefined {
  if (!isSecureContext)
    return 'This page is not on a secure (https://) address, so the browser keeps the camera and microphone from it. The clinic’s server has to be set up for HTTPS before calls can work.';
  if (!('mediaDevices' in navigator && 'RTCPeerConnection' in window))
    return 'This browser cannot make video calls. Open the link in Safari, Chrome, Edge or Firefox, not inside another app.';
  return undefined;
}

/** What went wrong with `getUserMedia`, and what to do about it. */
export function deviceProblem(kind: Kind, error: unknown): string {
  switch ((error as Partial<Error>).name) {
    case 'NotAllowedError':
    case 'SecurityError':
      return `The browser is not allowed to use your ${kind}. Allow it with the icon beside the page’s address, or in your device’s settings, and try again.`;
    case 'NotFoundError':
    case 'OverconstrainedError':
      return `No ${kind} was found. Plug one in, or choose another, and try again.`;
    default:
      return `Your ${kind} would not start. Close any other app that is using it, and try again.`;
  }
}
