// An agent in a real browser whose chat model follows a script. It proves the loop, and not a model's decisions.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach } from 'vitest';
import { numberIn } from '../../bench/hotel-scripts.ts';
import { CHAT_KEY, startChat } from '../../bench/scripted-models.ts';
import { useAgent } from '../support/agent.ts';

export const SECRET = 'tr0ub4dor & <3';
export const SHORT_SECRET = 'Zq7x';

export const click = (row) => ['CLICK', row];
export const stepsFor = (prompt, steps) => ({
  steps: steps.map(([operation, row, text]) => ({ operation, target: row && numberIn(prompt, row), text })),
});

/** A list in which each person has a Delete button. */
export function people(...names) {
  const items = names.map(
    (name) => `<li>${name} <button onclick="report('${name}'); parentNode.remove()">Delete</button>`,
  );
  return `<ul>${items.join('')}</ul>`;
}

export async function useScriptedAgent(flags = []) {
  const chat = await startChat(() => ({}));
  afterAll(() => chat.close());
  beforeEach(() => void chat.requests.splice(0));

  const sites = ['127.0.0.1'];
  const secrets = { pin: { env: 'TEST_PIN', sites }, short: { value: SHORT_SECRET, sites } };
  const agent = useAgent({
    flags: [
      '--headless',
      `--jev-text-model-base-url=${chat.url}`,
      '--jev-text-model-api-key-env=TEST_CHAT_KEY',
      '--jev-max-steps=8',
      `--secrets=${JSON.stringify(secrets)}`,
      ...flags,
    ],
    env: { TEST_CHAT_KEY: CHAT_KEY, TEST_PIN: SECRET },
  });
  const flowFile = (name) => join(agent.scratch.home, 'flows', `${name}.json`);

  return {
    agent,
    chat,
    flowFile,
    /** Each turn is a list of `[operation, row, text]`, or a function of the prompt. After the last it says done. */
    script(...turns) {
      chat.script = (prompt) => {
        const turn = turns.shift() ?? (() => ({ done: 'It is there.' }));
        return typeof turn === 'function' ? turn(prompt) : stepsFor(prompt, turn);
      };
    },
    act: async (step) => (await agent.call('browser_act', { observation: agent.observation, ...step })).text,
    goal: async (more = {}) => (await agent.call('browser_goal', { goal: 'Do the job', ...more })).text,
    replay: async (name, values = undefined) => (await agent.call('browser_replay', { name, values })).text,
    /** Makes each step give up at once, where it would wait 10 s for its page. */
    hurry(name) {
      const flow = JSON.parse(readFileSync(flowFile(name), 'utf8'));
      const steps = flow.steps.map((step) => ({ ...step, seconds: 0.2 }));
      writeFileSync(flowFile(name), JSON.stringify({ ...flow, steps }));
    },
    writeFlow(name, flow) {
      mkdirSync(join(agent.scratch.home, 'flows'), { recursive: true });
      writeFileSync(flowFile(name), typeof flow === 'string' ? flow : JSON.stringify(flow));
    },
  };
}
