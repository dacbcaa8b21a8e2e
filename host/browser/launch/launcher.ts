// The script that Chrome runs as the native host. It starts the bridge with a Node that it can find unaided.

/** A launched browser's environment names the Node and the bridge of the Tabhand that launched it. */
export const NODE_VARIABLE = 'TABHAND_NODE';
export const BRIDGE_VARIABLE = 'TABHAND_BRIDGE';

export interface LauncherPaths {
  home: string;
  node: string;
  bridge: string;
}

/** Tried in turn when the Node that ran `install` has gone, as it does when a version manager upgrades. */
const OTHER_NODES = [
  '"$(command -v node)"',
  '/opt/homebrew/bin/node',
  '/usr/local/bin/node',
  '"$HOME"/.volta/bin/node',
  '"$HOME"/.nvm/versions/node/*/bin/node',
  '"$HOME"/.local/share/fnm/node-versions/*/installation/bin/node',
  '"$HOME/Library/Application Support"/fnm/node-versions/*/installation/bin/node',
  '"$HOME"/.local/share/mise/installs/node/*/bin/node',
  '"$HOME"/.asdf/installs/nodejs/*/bin/node',
  '/usr/bin/node',
];

/** A browser started from the desktop has a bare PATH, so every path is written out. */
export function shellLauncher({ home, node, bridge }: LauncherPaths): string {
  return `#!/bin/sh
# Tabhand launcher, version 1. The browser runs this file; "tabhand install" writes it.
export TABHAND_HOME=${shellWord(home)}
# Lets the Node inside a desktop application run a script.
export ELECTRON_RUN_AS_NODE=1
unset NODE_OPTIONS
bridge=${shellWord(bridge)}
bridge="\${${BRIDGE_VARIABLE}:-$bridge}"

${runWithNode([`"$${NODE_VARIABLE}"`, shellWord(node)], '"$bridge"')}`;
}

/** The `tabhand` command for MCP clients, which the desktop starts with as bare a PATH. */
export function shellCommand({ node, script }: { node: string; script: string }): string {
  return `#!/bin/sh\n# "tabhand setup" writes this file.\n${runWithNode([shellWord(node)], shellWord(script))}`;
}

function runWithNode(knownNodes: string[], words: string): string {
  return `for node in ${knownNodes.join(' ')}; do
  [ -x "$node" ] && exec "$node" ${words} "$@"
done
for node in \\
  ${OTHER_NODES.join(' \\\n  ')}
do
  [ -x "$node" ] || continue
  "$node" -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' </dev/null >/dev/null || continue
  exec "$node" ${words} "$@"
done
echo 'Tabhand found no Node 20 or later. Install Node.' >&2
exit 1
`;
}

/** Paths are taken from the file's own place, since its text is read in whichever code page the shell has. */
export function batchLauncher({ node }: LauncherPaths): string {
  const lines = [
    '@echo off',
    'rem Tabhand launcher, version 1. The browser runs this file; "tabhand install" writes it.',
    // For the path of Node. Without `<nul`, chcp would swallow the extension's first message.
    '"%SystemRoot%\\System32\\chcp.com" 65001 >nul <nul',
    'for %%F in ("%~dp0..") do set "TABHAND_HOME=%%~fF"',
    'set "ELECTRON_RUN_AS_NODE=1"',
    'set "NODE_OPTIONS="',
    `if not defined ${BRIDGE_VARIABLE} set "${BRIDGE_VARIABLE}=%~dp0bridge.mjs"`,
    `if not defined ${NODE_VARIABLE} set "${NODE_VARIABLE}=${batchText(node)}"`,
    `if not exist "%${NODE_VARIABLE}%" set "${NODE_VARIABLE}=node"`,
    // On one line with the exit: the shell would otherwise read on in a file that an upgrade has replaced.
    `"%${NODE_VARIABLE}%" "%${BRIDGE_VARIABLE}%" %* & exit /b`,
  ];
  return lines.join('\r\n') + '\r\n';
}

function shellWord(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

function batchText(text: string): string {
  return text.replaceAll('%', '%%');
}
