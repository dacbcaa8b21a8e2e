// Ways of installing a browser that keep it from reaching the host.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { BRANDS, programPaths, type System } from './browsers.ts';
import type { Problem } from '../doctor/diagnosis.ts';
import { isProgram, isSnap } from '../launch/find-browser.ts';

const USE_A_PACKAGE = "Install the browser from its maker's or your distribution's own package (deb or rpm).";

export function confinements(system: System): Problem[] {
  if (system.platform !== 'linux') return [];
  const problems: Problem[] = [];
  for (const brand of BRANDS) {
    if (existsSync(join(system.userHome, '.var', 'app', brand.linux.flatpak))) {
      const cause = `${brand.name} is installed as a Flatpak, which cannot start a host outside its sandbox.`;
      problems.push({ link: 'Flatpak', cause, fix: USE_A_PACKAGE });
    }
    if (programPaths(brand, system).some((path) => isProgram(path) && isSnap(path))) {
      const cause = `${brand.name} is installed as a snap, which cannot read Tabhand's folder.`;
      problems.push({ link: 'snap', cause, fix: USE_A_PACKAGE });
    }
  }
  if (system.env.WSL_DISTRO_NAME) {
    problems.push({
      link: 'WSL',
      cause: 'Tabhand runs inside WSL, where a Windows browser cannot reach it.',
      fix: 'Run Tabhand with Node for Windows, or install a Linux browser inside WSL.',
    });
  }
  return problems;
}
