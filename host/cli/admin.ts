// The commands that set up and check the browser. Their code loads only when one of them runs.
import type { Command } from 'commander';
import { reportResult } from './output.ts';
import { settingsOf } from './setting-flags.ts';
import { askYesOrNo } from './terminal.ts';

const INSTALL_EXAMPLES = `
Examples:
  tabhand install                             For every Chrome, Edge, Chromium and Brave found
  tabhand install --user-data-dir ~/work      For a browser started with its own data folder

Then load the extension as it says, and give --mode attach, or put {"mode": "attach"} in config.json.`;

const DOCTOR_EXAMPLES = `
Examples:
  tabhand doctor                              Check that a browser can be launched
  tabhand doctor --mode attach                Check the connection to your own browser

The exit code is 1 if there is a problem.`;

export function addAdminCommands(program: Command): void {
  const report = (text: string, ok = true): void => reportResult({ ok, text }, program.opts().json === true);
  // The flag alone: a userDataDir in config.json names a profile to launch, not the user's own browser.
  const options = (): { userDataDir?: string } => ({ userDataDir: program.opts().userDataDir });

  program
    .command('setup')
    .description('Add Tabhand to your agents: Claude Code, Claude Desktop, Codex, Cursor, VS Code, Gemini CLI and DSH.')
    .summary('Add Tabhand to the agents on this computer.')
    .option('-y, --yes', 'Do not ask first')
    .addHelpText('after', '\nRun it again after an upgrade. "tabhand uninstall" undoes it.')
    .action(async ({ yes }: { yes?: boolean }) => {
      const { setUp } = await import('./setup/setup.ts');
      const { text, ok } = await setUp(async (plan) => {
        (program.opts().json ? console.error : console.log)(`${plan}\n`);
        return yes ?? (await askYesOrNo('Go ahead?')) ?? false;
      });
      report(text, ok);
    });

  program
    .command('install')
    .description('Prepare your own browser for attach mode.')
    .addHelpText('after', INSTALL_EXAMPLES)
    .action(async (_options: unknown, command: Command) => {
      const { storeExtensionIds } = settingsOf(command);
      const { install, renderInstalled } = await import('../browser/install/install.ts');
      report(renderInstalled(await install({ ...options(), storeExtensionIds })));
    });

  program
    .command('uninstall')
    .description('Undo setup and install. Settings, flows and launched profiles stay.')
    .addHelpText('after', '\nExamples:\n  tabhand uninstall\n  tabhand uninstall --user-data-dir ~/work')
    .action(async () => {
      const { renderUninstalled, uninstall } = await import('../browser/install/install.ts');
      const { undoSetUp } = await import('./setup/setup.ts');
      const host = renderUninstalled(await uninstall(options()));
      const clients = options().userDataDir ? undefined : undoSetUp();
      report([clients?.text, host].filter(Boolean).join('\n'), clients?.ok);
    });

  program
    .command('doctor')
    .description('Check the way to the browser, and name the broken link.')
    .addHelpText('after', DOCTOR_EXAMPLES)
    .action(async (_options: unknown, command: Command) => {
      const settings = settingsOf(command);
      const { diagnose, renderDiagnosis } = await import('../browser/doctor/doctor.ts');
      const diagnosis = await diagnose(settings);
      report(renderDiagnosis(diagnosis), diagnosis.problems.length === 0);
    });
}
