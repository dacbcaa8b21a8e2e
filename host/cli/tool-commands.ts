// One command for each tool: `browser_open` is `tabhand open`.
import type { Command } from 'commander';
import * as z from 'zod';
import { TabhandError } from '../../shared/errors.ts';
import { settingsSchema } from '../tools/settings.ts';
import type { Tool } from '../tools/tool.ts';
import { toolsFor } from '../tools/toolset.ts';
import { reportResult } from './output.ts';
import { flagsFor, valuesOf } from './schema-flags.ts';
import { settingsOf } from './setting-flags.ts';
import { EXAMPLES, inputFromWords } from './tool-usage.ts';

/** The settings without which a tool is not on offer. */
const NEEDS: Record<string, string> = {
  browser_eval: 'allowEval (--allow-eval)',
  browser_screenshot: 'allowScreenshots (--allow-screenshots)',
  browser_goal: 'jev.enabled (--jev-enabled)',
};

export function addToolCommands(program: Command): void {
  for (const tool of toolsFor(settingsSchema.parse({ allowEval: true }))) addToolCommand(program, tool);
}

function addToolCommand(program: Command, tool: Tool): void {
  const name = tool.name.replace(/^browser_/, '');
  const description = tool.description.replaceAll('browser_', '');
  const command = program
    .command(name)
    .summary(description.split(/(?<=\.)\s/)[0] ?? '')
    .description(description);

  const flags = flagsFor(z.toJSONSchema(tool.input, { io: 'input' }));
  for (const key of tool.positional ?? []) command.argument(`[${key}]`);
  for (const option of flags.flatMap((flag) => flag.options)) command.addOption(option);
  const examples = (EXAMPLES[tool.name] ?? ['']).map((example) => `  tabhand ${name} ${example}`.trimEnd());
  command.addHelpText('after', `\nExamples:\n${examples.join('\n')}\n\nFor settings, see tabhand --help.`);

  command.action(async () => {
    const settings = settingsOf(command);
    // The `toolset` setting chooses what a model is offered; the commands stay the same.
    const commandSettings = { ...settings, toolset: 'indexed' as const };
    const offered = toolsFor(commandSettings).find((other) => other.name === tool.name);
    if (!offered) {
      throw new TabhandError('bad_request', `${name} is turned off. It needs the setting ${NEEDS[tool.name]}.`);
    }
    const input = inputFromWords(tool, command.args, valuesOf(flags, command.opts()));
    const { runInSession } = await import('./run-in-session.ts');
    const result = await runInSession(offered, input, command);
    reportResult(result, command.optsWithGlobals().json === true);
  });
}
