// `tabhand setup` for a user of its own. Clients' commands are stood in for by scripts that log their arguments.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { parse as parseJsonc } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, makeScratch } from '../support/agent.ts';
import { run } from './support.ts';

function newUser(files) {
  const { root, remove } = makeScratch();
  onTestFinished(remove);
  const userHome = join(root, "李's home");
  const path = (name) => join(userHome, name);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), text, { mode: 0o700 });
  }
  const env = { HOME: userHome, PATH: path('bin'), TABHAND_HOME: path('data') };
  return {
    path,
    entry: { command: path('data/app/tabhand'), args: ['mcp'] },
    read: (name) => readFileSync(path(name), 'utf8'),
    tabhand: (...args) => run(process.execPath, [CLI, ...args], { env }),
  };
}

const FILES = {
  '.claude.json':
    '{\n  "mcpServers": {\n    "other": {\n      "command": "other"\n    }\n  },\n  "id": 12345678901234567890\n}\n',
  '.config/Code/User/mcp.json':
    '{\r\n\t// Mine\r\n\t"servers": {\r\n\t\t"other": {\r\n\t\t\t"url": "x"\r\n\t\t}\r\n\t}\r\n}',
  '.codex/config.toml': '# Mine\nmodel = "m"\n\n[mcp_servers.other]\ncommand = "other"\n',
  '.gemini/settings.json': '{"mcpServers": {"tabhand": {"command": "tabhand", "args": ["mcp", "--headless"]}}}',
};

test("setup asks first, keeps all else in the clients' files, can be repeated, and uninstall undoes it", async () => {
  const user = newUser({ ...FILES, '.cursor/argv.json': '', '.config/Claude/claude_desktop_config.json': '' });
  const contents = () => Object.fromEntries(Object.keys(FILES).map((name) => [name, user.read(name)]));
  const asked = await user.tabhand('setup');
  expect(asked).toMatchObject({ code: 1, text: expect.stringMatching(/Cursor: add .*mcp\.json.*--yes/s) });
  expect([contents(), existsSync(user.path('data'))]).toEqual([FILES, false]);

  expect(await user.tabhand('setup', '--yes')).toMatchObject({ code: 0 });
  const added = contents();
  for (const name of ['.claude.json', '.cursor/mcp.json', '.config/Claude/claude_desktop_config.json']) {
    expect(JSON.parse(user.read(name)).mcpServers.tabhand).toEqual(user.entry);
  }
  expect(parseJsonc(added['.config/Code/User/mcp.json']).servers.tabhand).toEqual(user.entry);
  expect(parseToml(added['.codex/config.toml']).mcp_servers.tabhand).toEqual(user.entry);
  expect(added['.gemini/settings.json']).toBe(FILES['.gemini/settings.json']);
  expect((await user.tabhand('setup', '--yes')).text).toContain('Codex: it has Tabhand already');
  expect(contents()).toEqual(added);

  // With no PATH and no variables, the entry still finds its Node and its home.
  writeFileSync(user.path('data/config.json'), '{"allowEval": true}');
  const client = new Client({ name: 'tests', version: '1' });
  await client.connect(new StdioClientTransport({ ...user.entry, env: { PATH: '' } }));
  const { tools } = await client.listTools();
  await client.close();
  expect(tools.map(({ name }) => name)).toContain('browser_eval');

  expect(await user.tabhand('uninstall')).toMatchObject({ code: 0 });
  expect([contents(), existsSync(user.path('data/app'))]).toEqual([FILES, false]);
});

test("a client's own command is used, and one that fails or has a damaged file does not stop the rest", async () => {
  const logging = '#!/bin/sh\nprintf "%s|" "$@" > "$0.log"\n';
  const damaged = '{\n"mcpServers": {"key": sk-secret}}';
  const user = newUser({
    'bin/claude': '#!/bin/sh\necho "Not signed in" >&2\nexit 1\n',
    'bin/codex': logging,
    'bin/dsh': logging,
    '.cursor/mcp.json': damaged,
  });
  const { code, text } = await user.tabhand('setup', '--yes');
  expect(code).toBe(1);
  expect(text).toMatch(/Claude Code: left as it is.*Not signed in[^]*Cursor: left as it is, because line 2 of/);
  expect(text).not.toContain('sk-secret');
  expect(user.read('.cursor/mcp.json')).toBe(damaged);
  expect(user.read('bin/codex.log')).toBe(`mcp|add|tabhand|--|${user.entry.command}|mcp|`);
  expect(user.read('bin/dsh.log')).toBe(`plugin|--profile|web|add|file:${user.path('data/app')}|`);

  expect((await user.tabhand('uninstall')).code).toBe(1);
  expect(existsSync(user.entry.command)).toBe(true);
  rmSync(user.path('.cursor'), { recursive: true });
  expect((await user.tabhand('uninstall')).code).toBe(0);
});
