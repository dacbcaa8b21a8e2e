// The administrator's browser policies that forbid what Tabhand needs.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as z from 'zod';
import { EXTENSION_ID, NATIVE_HOST_NAME } from '../../../shared/identity.ts';
import { parseJson } from '../../../shared/json.ts';
import type { Brand, System } from './browsers.ts';
import type { Problem } from '../doctor/diagnosis.ts';
import { readJsonFile } from '../json-file.ts';
import { reg } from './native-host.ts';

const policiesSchema = z.record(z.string(), z.unknown());
type Policies = z.infer<typeof policiesSchema>;

interface Rule {
  policy: string;
  forbids(value: unknown, policies: Policies): boolean;
  effect: string;
  request: string;
  only?: 'launch' | 'attach';
}

/** The registry holds false as 0. */
const isOff = (value: unknown): boolean => value === false || value === 0;
const names = (list: unknown, name: string): boolean => Array.isArray(list) && list.includes(name);

const RULES: Rule[] = [
  {
    policy: 'NativeMessagingUserLevelHosts',
    forbids: isOff,
    effect: 'hosts that a user installs',
    request: 'turn it on',
  },
  {
    policy: 'NativeMessagingBlocklist',
    forbids: (list, policies) =>
      (names(list, '*') || names(list, NATIVE_HOST_NAME)) &&
      !names(policies.NativeMessagingAllowlist, NATIVE_HOST_NAME),
    effect: "Tabhand's host",
    request: `add ${NATIVE_HOST_NAME} to NativeMessagingAllowlist`,
  },
  {
    policy: 'ExtensionInstallBlocklist',
    forbids: (list) => names(list, '*') || names(list, EXTENSION_ID),
    effect: "loading Tabhand's extension from a folder",
    request: `allow unpacked extensions and the ID ${EXTENSION_ID}`,
  },
  {
    policy: 'DeveloperToolsAvailability',
    forbids: (value) => value === 2,
    effect: 'the debugger, through which Tabhand clicks and types',
    request: 'set it to 0 or 1',
  },
  {
    policy: 'ExtensionDeveloperModeSettings',
    forbids: (value) => value === 1,
    effect: 'Developer mode, which loading the extension needs',
    request: 'set it to 0',
    only: 'attach',
  },
  {
    policy: 'RemoteDebuggingAllowed',
    forbids: isOff,
    effect: 'the debugging pipe through which the extension is loaded',
    request: 'turn it on',
    only: 'launch',
  },
];

export function policyProblems(browser: string, policies: Policies, mode: 'launch' | 'attach'): Problem[] {
  return RULES.filter((rule) => (rule.only ?? mode) === mode && rule.forbids(policies[rule.policy], policies)).map(
    ({ policy, effect, request }) => ({
      link: 'policy',
      cause: `${browser}'s policy ${policy} forbids ${effect}.`,
      fix: `Ask your administrator to ${request}, or use a browser that is not managed.`,
    }),
  );
}

/** Policies that a cloud console sets are not stored in these places, and show only on chrome://policy. */
export function readPolicies({ linux, mac, windows }: Brand, { platform, userHome }: System): Policies {
  let layers: (Policies | undefined)[];
  if (platform === 'win32') {
    layers = ['HKCU', 'HKLM'].map((hive) => readRegistry(`${hive}\\Software\\${windows.policies}`));
  } else if (platform === 'darwin') {
    layers = [basename(userHome), ''].map((user) =>
      readPlist(join('/Library/Managed Preferences', user, `${mac.bundle}.plist`)),
    );
  } else {
    const files = existsSync(linux.policies) ? readdirSync(linux.policies).sort() : [];
    layers = files.map((file) => readJsonFile(policiesSchema, join(linux.policies, file)));
  }
  return Object.assign({}, ...layers) as Policies;
}

function readPlist(file: string): Policies | undefined {
  try {
    const json = execFileSync('plutil', ['-convert', 'json', '-o', '-', file], { encoding: 'utf8', stdio: 'pipe' });
    return parseJson(policiesSchema, json);
  } catch {
    return undefined;
  }
}

function readRegistry(key: string): Policies | undefined {
  try {
    return parseRegistryListing(reg(['query', key, '/s']));
  } catch {
    return undefined;
  }
}

/** Reads the output of `reg query KEY /s`, where a list is a subkey with the values 1, 2, 3. */
export function parseRegistryListing(listing: string): Policies {
  const policies: Record<string, number | string | string[]> = {};
  let key = '';
  for (const line of listing.split(/\r?\n/)) {
    if (line.startsWith('HKEY_')) key = line.trim().split('\\').at(-1) ?? '';
    const [, name, type, text = ''] = /^ +(\S+) +(REG_\w+) +(.*)$/.exec(line) ?? [];
    // The user can override a recommended policy.
    if (!name || key === 'Recommended') continue;
    if (/^\d+$/.test(name)) policies[key] = [...((policies[key] ?? []) as string[]), text];
    else policies[name] = type === 'REG_DWORD' ? Number(text) : text;
  }
  return policies;
}
