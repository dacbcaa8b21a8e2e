import { execFileSync } from 'node:child_process';

interface Process {
  pid: number;
  parent: number;
  kilobytes: number;
  program: string;
}

/**
 * The resident memory of a process, with its descendants that run the same program: a tool, without its browser.
 * A page of memory that several of them share counts in each.
 */
export function residentMegabytes(pid: number): number {
  const all = listProcesses();
  const root = all.find((each) => each.pid === pid);
  if (!root) throw new Error(`Process ${pid} has ended.`);
  const family = (head: Process): Process[] => [
    head,
    ...all.filter((each) => each.parent === head.pid).flatMap(family),
  ];
  const own = family(root).filter(({ program }) => program === root.program);
  return own.reduce((sum, { kilobytes }) => sum + kilobytes, 0) / 1024;
}

function listProcesses(): Process[] {
  const lines = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss=,comm='], { encoding: 'utf8' }).trim().split('\n');
  return lines.map((line) => {
    const [pid, parent, kilobytes, ...program] = line.trim().split(/\s+/);
    return { pid: Number(pid), parent: Number(parent), kilobytes: Number(kilobytes), program: program.join(' ') };
  });
}
