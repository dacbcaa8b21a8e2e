// How each application is started: on loopback, and with its telemetry, update checks and news feeds off.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Installed and empty. The first user to sign up is its administrator. */
export function gitea({ folder, port, url }) {
  const settings = `
    WORK_PATH = ${folder}
    [server]
    HTTP_ADDR = 127.0.0.1
    HTTP_PORT = ${port}
    ROOT_URL = ${url}/
    OFFLINE_MODE = true
    DISABLE_SSH = true
    GRACEFUL_HAMMER_TIME = 1s
    [database]
    DB_TYPE = sqlite3
    [security]
    INSTALL_LOCK = true
    [openid]
    ENABLE_OPENID_SIGNIN = false
    [cron.update_checker]
    ENABLED = false`;
  writeFileSync(join(folder, 'app.ini'), settings.replaceAll(/^ +/gm, ''));
  return { command: ['gitea', 'web', '--config', join(folder, 'app.ini')], refusesRoot: true };
}

/** Deployed flows are in flows.json, and at /flows. */
export function nodeRed({ folder, port }) {
  const settings = {
    uiHost: '127.0.0.1',
    uiPort: port,
    flowFile: 'flows.json',
    telemetry: { enabled: false, updateNotification: false },
    externalModules: { palette: { allowInstall: false }, modules: { allowInstall: false } },
    editorTheme: { tours: false, palette: { catalogues: [] } },
  };
  writeFileSync(join(folder, 'settings.js'), `module.exports = ${JSON.stringify(settings)};`);
  return { command: ['node-red', '--userDir', folder, '--settings', join(folder, 'settings.js')] };
}

/** `script` is the path of the app's Python file. It runs in the folder. */
export function streamlit(script) {
  return ({ port }) => {
    const server = ['--server.address=127.0.0.1', `--server.port=${port}`, '--server.headless=true'];
    // With an address of its own to print, it does not look up the machine's public one.
    const quiet = ['--browser.serverAddress=127.0.0.1', '--browser.gatherUsageStats=false'];
    return { command: ['streamlit', 'run', script, ...server, ...quiet], env: { PYTHONDONTWRITEBYTECODE: '1' } };
  };
}

/** Serves the folder, at /lab?token=tests. */
export function jupyterLab({ port }) {
  const server = ['--ip=127.0.0.1', `--port=${port}`, '--no-browser', '--allow-root', '--IdentityProvider.token=tests'];
  const quiet = [
    '--LabApp.news_url=None',
    '--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate',
    '--LabApp.extension_manager=readonly',
  ];
  return { command: ['jupyter-lab', ...server, ...quiet], env: { SHELL: '/bin/bash' } };
}

/** `sql` fills the database, which is served at /data. */
export function datasette(sql) {
  return ({ folder, port, run }) => {
    writeFileSync(join(folder, 'data.sql'), sql);
    run(
      'python',
      '-c',
      "import sqlite3; sqlite3.connect('data.db').executescript(open('data.sql', encoding='utf8').read())",
    );
    return { command: ['datasette', 'serve', 'data.db', '--host', '127.0.0.1', '--port', String(port)] };
  };
}
