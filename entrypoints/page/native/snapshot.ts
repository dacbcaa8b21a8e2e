// This frame as an indented tree. Unlike a table, it runs in document order and takes no notice of the viewport.
import { meets } from '../../../shared/geometry.ts';
import type { FrameSnapshot, SnapshotNode, SnapshotRequest } from '../../../shared/page-api.ts';
import type { PageFrame } from '../../../shared/page-frame.ts';
import { oneLine } from '../../../shared/text.ts';
import { namesOf } from '../describe/naming.ts';
import { declaredRole, takesLabel } from '../describe/roles.ts';
import { isSecret } from '../describe/secrecy.ts';
import { showsOwnText, sightOf, textBox } from '../dom/sight.ts';
import { isEditor, isInline, isRendered } from '../dom/text.ts';
import { childrenOf, closest, OPAQUE, parentOf } from '../dom/tree.ts';
import { elementOf, remember, sweep } from '../guard/guards.ts';
import { meaningOf } from '../guard/meaning.ts';
import { describeFrame, isFrame } from '../layout/frames.ts';
import { openModal } from '../layout/modal.ts';
import { surfaceOf } from '../layout/surface.ts';
import { endStep } from '../settle/activity.ts';
import { type Control, place, roleOf } from '../table/controls.ts';
import { controlAttributes, optionAttributes, structureAttributes, verboseAttributes } from './attributes.ts';
import { elementsMatching, visibleFrames } from './selectors.ts';
import { isContainer, standsAlone, structureName, structureRole } from './structure.ts';

/** A list of countries would fill a snapshot. Options that are left out can still be chosen. */
const MAX_OPTIONS = 25;

/** No line is shorter than its name and this, so the walk never stops before the caps would cut. */
const LINE_OVERHEAD = 8;

/** Lines that are walked past the caps, since the last few may yet be folded into one. */
const SPARE_LINES = 40;

const TEXT = 'StaticText';

/** The table's own roles, as an accessibility tree has them. */
const TREE_ROLES: Record<string, string> = {
  file: 'button',
  color: 'textbox',
  date: 'textbox',
  time: 'textbox',
  datetime: 'textbox',
  month: 'textbox',
  week: 'textbox',
};

interface Line extends Omit<SnapshotNode, 'target'> {
  /** The element behind its uid, with the role that it is guarded in. */
  subject?: { element: Element; role: string };
}

/** Where in the tree the walk is. */
interface Position {
  depth: number;
  /** The name of the control or heading above, whose words need no line of their own. */
  said: string;
  block: Element;
  /** The index of the first line beneath the line above. */
  start: number;
}

class Outline {
  readonly items: (Line | (PageFrame & { depth: number }))[] = [];
  more = false;
  private readonly request: SnapshotRequest;
  private readonly listed = new Set<Element>();
  private readonly used = { lines: -SPARE_LINES, chars: -SPARE_LINES * 100 };
  /** Text that flows on through inline elements, and becomes one line. */
  private run: { text: string; owner: Element; at: Position } | undefined;

  constructor(request: SnapshotRequest) {
    this.request = request;
  }

  addDocument(): void {
    const root = document.documentElement;
    const subject = { element: root, role: 'page' };
    const attributes = { url: location.href };
    this.push({ kind: 'node', depth: 0, role: 'RootWebArea', name: document.title, attributes, subject });
    // The browser makes everything behind its own modal inert.
    const modal = openModal();
    const at = { depth: 1, said: '', block: root, start: 1 };
    if (modal?.matches(':modal')) this.element(modal, at);
    else this.children(root, at);
    this.endRun();
  }

  addScope(element: Element): void {
    if (element === document.documentElement) return this.addDocument();
    this.element(element, { depth: 0, said: '', block: element, start: 0 });
    this.endRun();
  }

  private children(parent: Element, at: Position): void {
    if (OPAQUE.has(parent.localName) || isEditor(parent) || isSecret(parent)) return;
    const folded = parent instanceof HTMLDetailsElement && !parent.open;
    for (const child of childrenOf(parent)) {
      this.more ||= this.used.lines > this.request.maxLines || this.used.chars > this.request.maxChars;
      // Past the depth, two lines are enough to tell that the one above is neither empty nor a lone text.
      if (this.more || (at.depth > this.request.maxDepth && this.items.length >= at.start + 2)) return;
      if (child instanceof Element) this.element(child, at);
      else if (child instanceof Text && !folded) this.text(child, parent, at);
    }
  }

  private text(node: Text, parent: Element, at: Position): void {
    const blank = node.data.trim() === '';
    if (!blank && !(showsOwnText(parent) && meets(textBox(node), sightOf(parent).inner.reach))) return;
    if (this.run) {
      this.run.text += node.data;
      if (!blank && this.run.owner !== parent) this.run.owner = at.block;
    } else if (!blank) this.run = { text: node.data, owner: parent, at };
  }

  private endRun(): void {
    if (!this.run) return;
    const { text, owner, at } = this.run;
    this.run = undefined;
    const name = oneLine(text);
    if (at.said.includes(name)) return;
    const subject = this.listed.has(owner) || owner === document.body ? undefined : { element: owner, role: 'text' };
    this.push({ kind: 'node', depth: at.depth, role: TEXT, name, attributes: {}, subject });
  }

  private element(element: Element, at: Position): void {
    if (!isRendered(element) || sightOf(element).inert) return;
    if (isFrame(element)) {
      this.endRun();
      const frame = describeFrame(element);
      if (frame) this.items.push({ ...frame, depth: at.depth });
      return;
    }
    const inside = element instanceof HTMLLabelElement ? this.label(element, at) : at;
    const line = this.lineOf(element, at.depth);
    const flows = !line && isInline(element);
    if (!flows) this.endRun();
    if (line) this.branch(element, line, inside);
    else this.children(element, flows ? inside : { ...inside, block: element });
    if (!flows || inside !== at) this.endRun();
  }

  /** A label's words are its field's name. A hidden box is never visited, so its label stands in for it. */
  private label({ control: field }: HTMLLabelElement, at: Position): Position {
    const role = field && declaredRole(field);
    if (!field || !role || !surfaceOf(field)) return at;
    this.endRun();
    const line = takesLabel(field) && !isRendered(field) && this.lineOf(field, at.depth);
    if (line) this.push(line);
    return { ...at, said: namesOf(field, role).given };
  }

  private lineOf(element: Element, depth: number): Line | undefined {
    if (this.listed.has(element)) return undefined;
    const role = roleOf(element);
    const control = role ? place(element, role) : undefined;
    const line = control ? this.controlLine(control) : this.structureLine(element);
    if (line && this.request.verbose) line.attributes = { ...line.attributes, ...verboseAttributes(element) };
    return line && { ...line, kind: 'node', depth };
  }

  private controlLine(control: Control): Omit<Line, 'kind' | 'depth'> {
    const { element, role } = control;
    const shown = declaredRole(element) ? (TREE_ROLES[role] ?? role) : (structureRole(element) ?? 'generic');
    const attributes = { ...structureAttributes(element, shown), ...controlAttributes(control, this.request.verbose) };
    return { role: shown, name: namesOf(element, role).given, attributes, subject: { element, role } };
  }

  private structureLine(element: Element): Omit<Line, 'kind' | 'depth'> | undefined {
    // A control that gets no line only repeats the one around it, or cannot be seen.
    if (declaredRole(element) && declaredRole(element) !== 'gridcell') return undefined;
    const plain = this.request.verbose && !isInline(element) && element !== document.body;
    const role = structureRole(element) ?? (plain ? 'generic' : undefined);
    if (!role || !surfaceOf(element)) return undefined;
    const subject = { element, role: isContainer(role) ? 'region' : 'text' };
    return { role, name: structureName(element, role), attributes: structureAttributes(element, role), subject };
  }

  /** Adds the line and what is beneath it. A lone text becomes its name, and an empty container is left out. */
  private branch(element: Element, line: Line, at: Position): void {
    const isControl = roleOf(element) !== undefined;
    const namedByContent = line.role === 'heading' || (isControl && roleOf(element) !== 'region');
    const saysAll = namedByContent && !line.name.endsWith('…');
    const said = saysAll ? `${line.name}\n${line.attributes.value ?? ''}` : at.said;
    // A picture or a heading in a link is the link's name already.
    const repeats = !isControl && (line.role === 'image' || line.role === 'heading') && at.said.includes(line.name);
    if (repeats) return line.role === 'image' ? undefined : this.children(element, at);
    const start = this.push(line);
    if (element instanceof HTMLSelectElement) this.options(element, at.depth + 1);
    else if (line.role !== 'image') this.children(element, { depth: at.depth + 1, said, block: element, start });
    this.endRun();

    const last = this.items.at(-1);
    if (this.items.length === start + 1 && !line.name && last?.kind === 'node' && last.role === TEXT) {
      line.name = last.name;
      this.pop();
      this.count(line, 0, line.name.length);
    } else if (last === line && !line.name && !isControl && !standsAlone(line.role)) this.pop();
  }

  private options(list: HTMLSelectElement, depth: number): void {
    if (isSecret(list)) return;
    const all = Array.from(list.options).filter((option) => !option.hidden);
    const shown = all.filter((option, index) => this.request.verbose || index < MAX_OPTIONS || option.selected);
    for (const option of shown) {
      this.push({ kind: 'node', depth, role: 'option', name: option.label, attributes: optionAttributes(option) });
    }
    const role = `(${all.length - shown.length} more options; verbose lists them)`;
    if (shown.length < all.length) this.push({ kind: 'node', depth, role, name: '', attributes: {} });
  }

  private push(line: Line): number {
    if (line.subject) this.listed.add(line.subject.element);
    this.count(line, 1, line.name.length + LINE_OVERHEAD);
    return this.items.push(line);
  }

  private pop(): void {
    const line = this.items.pop();
    if (line?.kind === 'node') this.count(line, -1, -line.name.length - LINE_OVERHEAD);
  }

  private count({ depth }: Line, lines: number, chars: number): void {
    if (depth > this.request.maxDepth) return;
    this.used.lines += lines;
    this.used.chars += chars;
  }
}

/** The outermost of the matches that are drawn. */
function scopesOf({ selector, within }: SnapshotRequest): Element[] {
  if (within !== undefined) return [elementOf(within)].filter((element) => element !== undefined);
  if (selector === undefined) return [document.documentElement];
  const matches = new Set(elementsMatching(selector).filter(isRendered));
  return Array.from(matches).filter((element) => !closest(parentOf(element), (above) => matches.has(above)));
}

function withTarget({ subject, ...node }: Line): SnapshotNode {
  return { ...node, target: subject && remember(subject.element, meaningOf(subject.element, subject.role)) };
}

export function snapshot(request: SnapshotRequest): FrameSnapshot {
  endStep();
  const scopes = scopesOf(request);
  const outline = new Outline(request);
  for (const scope of scopes) if (!outline.more) outline.addScope(scope);
  const shallow = outline.items.filter(({ depth }) => depth <= request.maxDepth);
  // One line too many tells the worker which cap made the cut.
  const items = shallow.slice(0, request.maxLines + 1).map((item) => (item.kind === 'node' ? withTarget(item) : item));
  return {
    items,
    lookIn: scopes.length === 0 ? visibleFrames() : undefined,
    more: outline.more,
    deeper: shallow.length < outline.items.length,
    goneKeys: sweep(),
  };
}
