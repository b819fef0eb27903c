/** Goes to standard error, so that standard output is Markdown alone. */
export function progress(text: string): void {
  console.error(`[${Math.round(process.uptime())} s] ${text}`);
}
