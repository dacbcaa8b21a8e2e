// The commands that set up and check the browser. Their code loads only when one of them runs.
import type { Command } from 'commander';
import { reportResult } from './output.ts';
import { settingsOf } from './setting-flags.ts';

const INSTALL_EXAMPLES = `
Examples:
  tabhand install                             For every Chrome, Edge, Chromium and Brave found
  tabhand install --user-data-dir ~/work      For a browser started with its own data folder`;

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
    .command('install')
    .description('Prepare your own browser for attach mode.')
    .addHelpText('after', INSTALL_EXAMPLES)
    .action(async () => {
      const { install, renderInstalled } = await import('../browser/install/install.ts');
      report(renderInstalled(await install(options())));
    });

  program
    .command('uninstall')
    .description('Undo install. Settings, flows and launched profiles stay.')
    .addHelpText('after', '\nExamples:\n  tabhand uninstall\n  tabhand uninstall --user-data-dir ~/work')
    .action(async () => {
      const { renderUninstalled, uninstall } = await import('../browser/install/install.ts');
      report(renderUninstalled(await uninstall(options())));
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
