// Real Codex as the MCP client. Its model is a script on loopback, so this proves plumbing and not decisions.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { CLI } from '../support/agent.ts';
import { startSite } from '../support/site.ts';
import { useUserBrowser } from '../support/user-browser.ts';

const CODEX = join(import.meta.dirname, 'codex/node_modules/@openai/codex/bin/codex.js');

const user = useUserBrowser();

/**
 * Each turn is given the latest tool's output, and returns `[tool, input]` or the closing words. The server is also
 * Codex's proxy, and forwards nothing, so Codex reaches only loopback.
 */
async function startModel(turns) {
  const model = { outputs: [], outside: [] };
  const server = createServer(async (request, response) => {
    if (!request.url.startsWith('/')) model.outside.push(request.url);
    if (request.url !== '/v1/responses') return response.writeHead(404).end();
    const { input } = await json(request);
    model.outputs = input
      .filter(({ type }) => type === 'function_call_output')
      .map(({ output }) => (Array.isArray(output) ? output.map((part) => part.text).join('\n') : output));
    const id = `turn-${model.outputs.length}`;
    const turn = turns[model.outputs.length](model.outputs.at(-1));
    const item = Array.isArray(turn)
      ? {
          type: 'function_call',
          call_id: id,
          namespace: 'mcp__tabhand',
          name: turn[0],
          arguments: JSON.stringify(turn[1]),
        }
      : { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: turn }] };
    const events = [
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id } },
    ];
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''));
  });
  server.on('connect', (request, socket) => {
    model.outside.push(request.url);
    socket.destroy();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(model, { url: `http://127.0.0.1:${server.address().port}` });
}

/** Runs Codex unattended with full access, and returns its closing words. */
async function runCodex(model, scratch, flags) {
  const home = join(scratch.root, 'codex');
  mkdirSync(home);
  const config = `
    model = "scripted"
    model_provider = "local"
    approval_policy = "never"
    check_for_update_on_startup = false
    analytics = { enabled = false }
    features = { plugins = false, apps = false, shell_snapshot = false }
    model_providers.local = { name = "local", base_url = "${model.url}/v1", wire_api = "responses" }

    [mcp_servers.tabhand]
    command = ${JSON.stringify(process.execPath)}
    args = ${JSON.stringify([CLI, 'mcp', ...flags])}
    env = { TABHAND_HOME = ${JSON.stringify(scratch.home)} }
    required = true
    startup_timeout_sec = 60
    default_tools_approval_mode = "approve"`;
  writeFileSync(join(home, 'config.toml'), config);
  const proxies = { HTTP_PROXY: model.url, HTTPS_PROXY: model.url, NO_PROXY: '127.0.0.1' };
  const child = spawn(process.execPath, [CODEX, 'exec', '--skip-git-repo-check', '-s', 'danger-full-access', 'Go'], {
    cwd: scratch.cwd,
    env: { PATH: process.env.PATH, HOME: scratch.root, CODEX_HOME: home, ...proxies },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  onTestFinished(() => void child.kill());
  const [words, log, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  expect(code, log).toBe(0);
  return words;
}

test('Codex fills in a form and reports back, and its own answer to a site question is no consent', async () => {
  const site = await startSite({
    '/': `<label>City <input id="city"></label>
      <button onclick="report(city.value); done.textContent = 'Booked ' + city.value">Book</button><p id="done"></p>`,
  });
  onTestFinished(() => site.close());
  const numberOf = (table, row) => new RegExp(`^\\[(\\d+)\\] ${row}`, 'm').exec(table)?.[1];
  const model = await startModel([
    () => ['browser_open', { url: site.otherUrl }],
    () => ['browser_open', { url: site.url }],
    (table) => [
      'browser_act',
      {
        observation: Number(/^Observation (\d+)/m.exec(table)?.[1]),
        steps: [
          { operation: 'TYPE_TEXT', target: numberOf(table, 'textbox City'), text: 'Porto' },
          { operation: 'CLICK', target: numberOf(table, 'button Book') },
        ],
      },
    ],
    (result) => `The page says: ${/Booked \w+/.exec(result)}`,
  ]);

  const words = await runCodex(model, user.scratch, ['--mode', 'attach', '--allow-sites', '127.0.0.1']);
  expect([words.trim(), site.reports]).toEqual(['The page says: Booked Porto', ['Porto']]);
  expect(model.outputs[0]).toMatch(/Refused: localhost\S* needs the user's approval/);
  expect(await (await user.worker()).evaluate(() => chrome.storage.local.get('sites'))).toEqual({});
  expect(model.outside).toEqual([]);
});
