// A program that follows the docs of 0.1.0 keeps working. surface.json lists what that build took: each tool's
// arguments and each setting with sample values, its operations, and each command's flags. It is never edited.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildProgram } from '../../host/cli/program.ts';
import { parseInput } from '../../host/tools/input.ts';
import { settingsSchema } from '../../host/tools/settings.ts';
import { toolsFor } from '../../host/tools/toolset.ts';
import { doctorInput } from '../../plugin/tools/doctor-tool.ts';
import { statusInput, taskInput } from '../../plugin/tools/task-tools.ts';
import { parseOperation } from '../../shared/steps.ts';
import surface from './surface.json' with { type: 'json' };

/** What is no longer accepted, as a failing test names it, with the words of its upgrade step in CHANGELOG.md. */
const RETIRED = {};

/** `uses` are pairs of a name and a function that returns false or throws if today's build turns it down. */
function expectAccepted(uses) {
  const changelog = () => readFileSync(join(import.meta.dirname, '../../CHANGELOG.md'), 'utf8');
  const broken = uses.filter(([name, accepts]) => {
    if (RETIRED[name]) return !changelog().includes(RETIRED[name]);
    try {
      return !accepts();
    } catch {
      return true;
    }
  });
  expect(uses.length).toBeGreaterThan(10);
  expect(broken.map(([name]) => name)).toEqual([]);
}

const DSH_TOOLS = [
  { name: 'browser_task', input: taskInput },
  { name: 'browser_task_status', input: statusInput },
  { name: 'browser_doctor', input: doctorInput },
];

test.each(['indexed', 'native', 'dsh'])("the %s tools take the release's arguments", (toolset) => {
  const today = toolset === 'dsh' ? DSH_TOOLS : toolsFor(settingsSchema.parse({ toolset, allowEval: true }));
  const uses = Object.entries(surface.tools[toolset]).flatMap(([name, { required, arguments: samples }]) => {
    const tool = today.find((each) => each.name === name);
    const least = Object.fromEntries(required.map((key) => [key, samples[key][0]]));
    const forms = Object.entries(samples).flatMap(([key, values]) => values.map((value) => ({ [key]: value })));
    return [{}, ...forms].map((form) => [
      `${name} ${JSON.stringify(form)}`,
      () => parseInput(tool, { ...least, ...form }),
    ]);
  });
  expectAccepted(uses);
});

test("the release's operations are known", () => {
  expectAccepted(surface.operations.map((name) => [name, () => parseOperation(name) === name]));
});

test("the release's settings take the values that they took", () => {
  const nested = (key, value) => key.split('.').reduceRight((inner, name) => ({ [name]: inner }), value);
  const uses = Object.entries(surface.settings).flatMap(([key, values]) =>
    values.map((value) => [`${key}: ${JSON.stringify(value)}`, () => settingsSchema.parse(nested(key, value))]),
  );
  expectAccepted(uses);
});

test("the release's commands take their words and flags", () => {
  const program = buildProgram();
  const uses = Object.entries(surface.commands).flatMap(([name, { words, flags }]) => {
    const path = name.split(' ').slice(1);
    const command = path.reduce((parent, word) => parent?.commands.find((each) => each.name() === word), program);
    const takes = (flag) =>
      [...command.options, ...program.options].some(({ long, required }) => flag === long + (required ? ' VALUE' : ''));
    return [
      [name, () => command.registeredArguments.length >= words],
      ...flags.map((flag) => [`${name} ${flag}`, () => takes(flag)]),
    ];
  });
  expectAccepted(uses);
});
