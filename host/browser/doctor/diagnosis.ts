// What `doctor` found, and its text.

/** The links between an agent and a page, and the things outside Tabhand that can break them. */
export type Link = 'browser' | 'extension' | 'host' | 'versions' | 'policy' | 'Flatpak' | 'snap' | 'WSL' | 'config';

export interface Problem {
  link: Link;
  cause: string;
  fix: string;
}

export interface Diagnosis {
  /** Browser, Extension, Host and Config. A front adds its own, such as Session, Jev and Delegation. */
  lines: { label: string; text: string }[];
  /** Empty when a request went to the extension and back. */
  problems: Problem[];
  /** What the browser that was reached calls itself. */
  browser?: string;
}

export function renderDiagnosis({ lines, problems }: Diagnosis): string {
  const verdict =
    problems.length === 0
      ? ['Status: ready']
      : ['Problems:', ...problems.flatMap(({ link, cause, fix }) => [`- ${link}: ${cause}`, `  fix: ${fix}`])];
  return [...lines.map(({ label, text }) => `${label}: ${text}`), ...verdict].join('\n');
}
