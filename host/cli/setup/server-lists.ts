// The files in which clients list their MCP servers. An edit changes Tabhand's entry and leaves the rest as written.
import { existsSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { applyEdits, modify, parse as parseJsonc, type ParseError } from 'jsonc-parser';
import { parse as parseToml, stringify as toToml } from 'smol-toml';
import type { ServerEntry } from '../../browser/install/app.ts';
import { writeWhole } from '../../browser/json-file.ts';

export const SERVER_NAME = 'tabhand';

/** Both throw, and change nothing, if the file cannot be understood. */
export interface ServerList {
  file: string;
  read(): Partial<ServerEntry> | undefined;
  /** Undefined removes the entry. */
  write(entry: ServerEntry | undefined): void;
}

type Servers = Record<string, Partial<ServerEntry> | undefined>;

export function jsonList(file: string, key = 'mcpServers'): ServerList {
  const parse = (text: string): Record<string, Servers | undefined> | undefined => {
    const errors: ParseError[] = [];
    const value = parseJsonc(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (!errors[0]) return value;
    throw new Error(`line ${text.slice(0, errors[0].offset).split('\n').length} of ${file} is not JSON`);
  };
  return {
    file,
    read: () => parse(textOf(file))?.[key]?.[SERVER_NAME],
    write(entry) {
      const text = textOf(file);
      parse(text);
      const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
      const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length };
      writeWhole(file, applyEdits(text, modify(text, [key, SERVER_NAME], entry, { formattingOptions })));
    },
  };
}

/** Our table and those below it, each with its lines of settings and the blank line before it. */
const OUR_TABLES = /(^\r?\n)?^\[mcp_servers\.tabhand(\..*)?\].*\r?\n?(^[^[#\r\n].*\r?\n?)*/gm;

export function tomlList(file: string): ServerList {
  const parse = (text: string): { ours: Servers[string]; others: object } => {
    try {
      const { mcp_servers: all = {}, ...rest } = parseToml(text);
      const { [SERVER_NAME]: ours, ...servers } = all as Servers;
      return { ours, others: { rest, servers } };
    } catch {
      // The library's message quotes the lines around the fault, which may hold a key.
      throw new Error(`${file} is not TOML that Tabhand can edit`);
    }
  };
  return {
    file,
    read: () => parse(textOf(file)).ours,
    write(entry) {
      const text = textOf(file);
      const table = entry ? `\n[mcp_servers.${SERVER_NAME}]\n${toToml(entry).trimEnd()}\n` : '';
      const edited = text.replace(OUR_TABLES, '') + table;
      const { ours, others } = parse(edited);
      if (!isDeepStrictEqual(others, parse(text).others) || ours?.command !== entry?.command) {
        throw new Error(`${file} cannot be edited without changing more than Tabhand's entry`);
      }
      writeWhole(file, edited);
    },
  };
}

function textOf(file: string): string {
  return existsSync(file) ? new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)) : '';
}
