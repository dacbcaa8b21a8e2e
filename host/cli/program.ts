import { Command, Help } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addFlowCommands } from './flow-commands.ts';
import { addAdminCommands } from './admin.ts';
import { EXIT_CODES_HELP, reportFailure, withoutFlagValue } from './output.ts';
import { withPlainBooleans } from './schema-flags.ts';
import { addSettingFlags, sessionNameOf, SETTINGS_HEADING, settingsOf } from './setting-flags.ts';
import { addToolCommands } from './tool-commands.ts';

const EXAMPLES = `
Examples:
  tabhand setup                          Add Tabhand to your agents
  tabhand open example.com               Print the page as a numbered table
  tabhand act 1 CLICK 4                  Click row 4 of observation 1
  tabhand act 2 TYPE_TEXT 3 "Lisbon"     Replace the value of row 3
  tabhand act 3 PRESS_KEY Enter
  tabhand act 4 "click 'Search'"         Name the row instead of its number
  tabhand goal example.com "Find the opening hours" --save-as hours
  tabhand replay hours                   The same steps again, with no model
  tabhand read --find "refund policy"    Print the matching section as Markdown
  tabhand close                          End the session and its browser

A session lasts from one command to the next, until 30 minutes pass without one.
Settings can also be kept in config.json in TABHAND_HOME (~/.tabhand).`;

/** Commander lists options first, and the settings would push the commands off the screen. */
function withCommandsFirst(command: Command, helper: Help): string {
  const sections = Help.prototype.formatHelp.call(helper, command, helper).trimEnd().split('\n\n');
  const isSettings = (section: string): number => Number(section.startsWith(SETTINGS_HEADING));
  return `${sections.toSorted((a, b) => isSettings(a) - isSettings(b)).join('\n\n')}\n`;
}

export function buildProgram(args: string[] = []): Command {
  const program = new Command('tabhand')
    .description('Work in Chrome through a short numbered table of controls.')
    .version(manifest.version)
    .option('--session <name>', 'The session to use (default: "default"; for mcp, one of its own)')
    .option('--json', 'Print {ok, text, observation} as JSON')
    .showHelpAfterError('Run it with --help to see what it takes.')
    .addHelpText('after', `${EXAMPLES}\n\n${EXIT_CODES_HELP}`)
    .configureHelp({ subcommandTerm: (command) => command.name(), formatHelp: withCommandsFirst })
    .configureOutput({ outputError: (message, write) => write(withoutFlagValue(message)) })
    .exitOverride();
  addSettingFlags(program);
  // Making their flags would only delay a server's first answer.
  if (args[0] !== 'mcp') addToolCommands(program);
  addFlowCommands(program);

  program
    .command('mcp')
    .description('Serve the tools to an MCP client over stdio.')
    .addHelpText('after', '\nExample:\n  tabhand mcp --headless --block-sites bank.example')
    .action(async (_options: unknown, command: Command) => {
      const settings = settingsOf(command);
      const { serveOverStdio } = await import('../mcp/stdio.ts');
      await serveOverStdio(settings, sessionNameOf(command));
    });
  addAdminCommands(program);
  return program;
}

export async function runProgram(args: string[]): Promise<void> {
  const program = buildProgram(args);
  try {
    await program.parseAsync(withPlainBooleans(args, program), { from: 'user' });
  } catch (error) {
    reportFailure(error, program.opts().json === true);
  }
}
