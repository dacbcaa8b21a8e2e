// Chrome's native messaging format: a 32-bit length, then that many bytes of JSON.

/** The length is in the machine's byte order, which is little-endian wherever Chrome runs. */
const HEADER_BYTES = 4;

/** Chrome drops a host that sends over 1 MiB at once, and JSON spends up to six bytes on a character. */
export const PIECE_LENGTH = 170_000;

export function encodeFrame(message: unknown): Buffer {
  const body = Buffer.from(JSON.stringify(message));
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32LE(body.length);
  return Buffer.concat([header, body]);
}

/** The text of each frame, however the stream was cut into chunks. */
export async function* readFrames(input: AsyncIterable<Buffer> | Iterable<Buffer>): AsyncGenerator<string> {
  let chunks: Buffer[] = [];
  let held = 0;
  let needed = HEADER_BYTES;
  for await (const chunk of input) {
    chunks.push(chunk);
    held += chunk.length;
    // Joining only once a frame is whole keeps a large one from being copied for every chunk.
    if (held < needed) continue;

    let bytes = Buffer.concat(chunks);
    for (needed = frameSize(bytes); bytes.length >= needed; needed = frameSize(bytes)) {
      yield bytes.toString('utf8', HEADER_BYTES, needed);
      bytes = bytes.subarray(needed);
    }
    chunks = [bytes];
    held = bytes.length;
  }
}

function frameSize(bytes: Buffer): number {
  return HEADER_BYTES + (bytes.length < HEADER_BYTES ? 0 : bytes.readUInt32LE());
}

/** Never cuts a surrogate pair, since Chrome would replace each half. */
export function* splitText(text: string, length = PIECE_LENGTH): Generator<{ text: string; more: boolean }> {
  let start = 0;
  do {
    let end = start + length;
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end--;
    yield { text: text.slice(start, end), more: end < text.length };
    start = end;
  } while (start < text.length);
}
