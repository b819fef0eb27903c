/** The picture that a video element shows now. */
export async function frameOf(video: HTMLVideoElement): Promise<File | undefined> {
  if (video.videoWidth === 0 || video.readyState < video.HAVE_CURRENT_DATA) return undefined;
  const canvas = new OffscreenCanvas(video.videoWidth, video.videoHeight);
  canvas.getContext('2d')?.drawImage(video, 0, 0);
  return new File([await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.9 })], 'poster.jpg');
}

/** A picture from early in the file, if this browser can play it. */
export async function frameOfFile(file: File): Promise<File | undefined> {
  const video = Object.assign(document.createElement('video'), { muted: true, preload: 'auto' });
  try {
    await new Promise((resolve, reject) => {
      video.onloadedmetadata = () => (video.currentTime = Math.min(video.duration / 3, 2));
      video.onseeked = resolve;
      video.onerror = reject;
      video.src = URL.createObjectURL(file);
    });
    return await frameOf(video);
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(video.src);
  }
}
