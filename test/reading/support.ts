import { readFileSync } from 'node:fs';

/** What lies in a result's fence. */
export const inside = (text) => /^(`{3,})\w+\n([^]*)\n\1$/m.exec(text)?.[2];

export function readingWith(agent) {
  const read = async (input = {}) => (await agent.call('browser_read', input)).text;
  return {
    read,
    body: async (input = {}) => inside(await read({ maxChars: 200_000, ...input })),
    /** Saves a table, and gives the file's text. */
    async saved(input) {
      const { text } = await agent.call('browser_download', input);
      const path = /^Download: (.*)$/m.exec(text)?.[1];
      if (!path) throw new Error(text);
      return readFileSync(path, 'utf8');
    },
    /** Each part, read from the offset that the one before it names. */
    async parts(input) {
      const parts = [];
      for (let offset = 0; !Number.isNaN(offset); offset = Number(/use offset (\d+)/.exec(agent.text)?.[1])) {
        parts.push(inside(await read({ ...input, offset })));
      }
      return parts;
    },
  };
}
