// Makes a fresh clone ready to run: dependencies, a build and a browser; with a flag, also what those tests need.
// It is plain JavaScript with no imports from node_modules, because it starts before there are any.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync, utimesSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

/** What dist/ is built from. */
const SOURCES = [
  'entrypoints',
  'host',
  'plugin',
  'public',
  'scripts',
  'shared',
  'package.json',
  'package-lock.json',
  'wxt.config.ts',
];

/** The build writes this file last. */
const BUILT = 'dist/THIRD_PARTY_LICENSES.txt';

/** npm writes this file at the end of an install. */
const INSTALLED = 'node_modules/.package-lock.json';

/** Where a Node for DSH goes, if the user's own is too old for it. test/support/dsh-node.ts looks there. */
const DSH_NODE_FOLDER = 'node_modules/.cache/node';

/** test/windows/wine.ts looks there. */
const WINDOWS_NODE_FOLDER = 'node_modules/.cache/node-windows';

const NODE = process.execPath;
const TYPESCRIPT = ['--import', 'tsx'];

/** Debian packages, each with a file that shows it is there. */
const TEST_PACKAGES = {
  xvfb: '/usr/bin/Xvfb',
  openbox: '/usr/bin/openbox',
  xdotool: '/usr/bin/xdotool',
  'fonts-wqy-microhei': '/usr/share/fonts/truetype/wqy/wqy-microhei.ttc',
  'python3.11-doc': '/usr/share/doc/python3.11/html/library/stdtypes.html',
};

/** What only the tests need has lockfiles of its own, so that running or installing Tabhand does not fetch it. */
const TEST_FOLDERS = {
  DSH: 'test/dsh/harness',
  Codex: 'test/fronts/codex',
  'third-party pages': 'test/widgets/packages',
};

const canUseApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');

process.chdir(join(import.meta.dirname, '..'));
process.env.PATH = join(process.cwd(), 'node_modules', '.bin') + delimiter + process.env.PATH;

installDependencies();
buildIfStale();
installBrowser();
if (process.argv.includes('--tests')) {
  installTestPackages(TEST_PACKAGES);
  installNodeForDsh();
  for (const [name, folder] of Object.entries(TEST_FOLDERS)) installWithPnpm(name, folder);
}
if (process.argv.includes('--apps')) installApplications();
if (process.argv.includes('--windows')) {
  installTestPackages({ ...TEST_PACKAGES, wine: '/usr/bin/wine', wine64: '/usr/lib/wine/wine64' });
  installNodeForWindows();
}

function installDependencies() {
  if (modifiedAt(INSTALLED) >= modifiedAt('package-lock.json')) return;
  // The build is a step of its own, and no other install script is needed.
  const command = existsSync(INSTALLED) ? ['install', '--no-save'] : ['ci'];
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  run('Installing dependencies', 'npm', [...command, ...flags]);
  utimesSync(INSTALLED, new Date(), new Date());
}

function buildIfStale() {
  if (modifiedAt(BUILT) >= Math.max(...SOURCES.map(modifiedAt))) return;
  run('Building', NODE, [...TYPESCRIPT, 'scripts/build.ts']);
}

function installBrowser() {
  const hasBrowser = () => spawnSync(NODE, [...TYPESCRIPT, 'scripts/browser.ts', 'find']).status === 0;
  if (hasBrowser()) return;
  // Ubuntu's chromium is a snap, which cannot be used.
  if (canUseApt && aptInstall(['chromium', 'fonts-liberation']) && hasBrowser()) return;
  run('Downloading Chrome for Testing', NODE, [...TYPESCRIPT, 'scripts/browser.ts', 'download']);
}

function installNodeForDsh() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major >= 24 || (major === 22 && minor >= 19) || existsSync(DSH_NODE_FOLDER)) return;
  if (installFromCondaForge(['nodejs=24'], DSH_NODE_FOLDER)) return;
  console.error('The tests in test/dsh will fail: DSH needs Node 22.19 or later. Install that, or micromamba.');
}

/** Node 22, because Debian 12's wine may be too old for a later one. */
function installNodeForWindows() {
  if (existsSync(WINDOWS_NODE_FOLDER) || installFromCondaForge(['nodejs=22'], WINDOWS_NODE_FOLDER, 'win-64')) return;
  console.error(`Install micromamba, or put the node.exe of Node 22 for Windows in ${WINDOWS_NODE_FOLDER}.`);
  process.exit(1);
}

function installApplications() {
  installWithPnpm('Node-RED', 'test/apps/packages');
  const folder = 'test/apps/.cache/conda';
  const applications = ['gitea=1.25', 'jupyterlab=4.6', 'streamlit=1.65', 'datasette=0.65'];
  if (existsSync(folder) || installFromCondaForge(applications, folder)) return;
  console.error('The applications come from conda-forge. Install micromamba, mamba or conda.');
  process.exit(1);
}

/** False if there is no program to do it with. */
function installFromCondaForge(specs, folder, platform = undefined) {
  const conda = ['micromamba', 'mamba', 'conda'].find((name) => spawnSync(name, ['--version']).status === 0);
  if (!conda) return false;
  const from = ['--override-channels', '--channel', 'conda-forge', ...(platform ? ['--platform', platform] : [])];
  run(`Installing ${specs.join(', ')} from conda-forge`, conda, [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    resolve(folder),
    ...from,
    ...specs,
  ]);
  return true;
}

function installTestPackages(packages) {
  const missing = () => Object.keys(packages).filter((name) => !existsSync(packages[name]));
  // One at a time if need be, since other distributions lack some of them.
  if (canUseApt && missing().length > 0 && !aptInstall(missing())) missing().forEach((name) => aptInstall([name]));
  if (missing().length === 0) return;
  console.error(`Some tests will fail without these. On Debian 12: sudo apt-get install ${missing().join(' ')}`);
}

function installWithPnpm(name, folder) {
  const installed = join(folder, 'node_modules/.modules.yaml');
  if (modifiedAt(installed) >= modifiedAt(join(folder, 'pnpm-lock.yaml'))) return;
  const install = ['install', '--dir', folder, '--frozen-lockfile', '--ignore-scripts', '--loglevel=error'];
  run(`Installing ${name}`, NODE, ['node_modules/pnpm/bin/pnpm.cjs', ...install]);
  utimesSync(installed, new Date(), new Date());
}

function aptInstall(packages) {
  console.error(`Installing ${packages.join(', ')} with apt`);
  const options = {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  };
  const settings = [
    ['-o', 'DPkg::Lock::Timeout=300'],
    // Slim images leave out documentation, and Python's is a test page.
    ['-o', 'Dpkg::Options::=--path-include=/usr/share/doc/python3.11*'],
  ].flat();
  spawnSync('apt-get', ['update', '-qq'], options);
  const install = ['install', '-qq', '--yes', '--reinstall', '--no-install-recommends'];
  return spawnSync('apt-get', [...install, ...settings, ...packages], options).status === 0;
}

/** Prints to stderr, so that the output of `npm start -- URL` is the table alone. */
function run(title, command, args) {
  console.error(title);
  // On Windows npm is a batch file, which only a shell can run.
  const shell = process.platform === 'win32' && command === 'npm';
  const { status, error } = spawnSync(command, args, { stdio: ['ignore', process.stderr, 'inherit'], shell });
  if (status === 0) return;
  console.error(`Set-up stopped: "${command} ${args.join(' ')}" failed${error ? ` (${error.message})` : ''}.`);
  process.exit(1);
}

/** The latest change at or below `path`; a folder's own time covers removals. 0 if it is missing. */
function modifiedAt(path) {
  const info = statSync(path, { throwIfNoEntry: false });
  const below = info?.isDirectory() ? readdirSync(path).map((name) => modifiedAt(join(path, name))) : [];
  return Math.max(info?.mtimeMs ?? 0, ...below);
}
