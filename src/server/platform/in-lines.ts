const NEWLINE = 0x0a;

/** The lines of UTF-8 text, as many at a time as have arrived. A last line needs its newline. */
export async function* inLines(content: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
  let held: Buffer[] = [];
  for await (const chunk of content) {
    const end = chunk.lastIndexOf(NEWLINE);
    if (end < 0) {
      held.push(chunk);
      continue;
    }
    yield Buffer.concat([...held, chunk.subarray(0, end)])
      .toString()
      .split('\n');
    held = [chunk.subarray(end + 1)];
  }
}
