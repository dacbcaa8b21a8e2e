// SELECT on a combobox, listbox, cascader or tree select: open it, find the option, pick it, close it, read it back.
import type { Ready, TargetCheck } from '../../../shared/page-target.ts';
import type { Declined } from '../../../shared/steps.ts';
import { fold, oneLine, quote } from '../../../shared/text.ts';
import { classesAround, drawnParts, faceOf } from '../describe/chooser.ts';
import { isTextField, takesText } from '../describe/roles.ts';
import { isSecret } from '../describe/secrecy.ts';
import { follow } from '../describe/successor.ts';
import { classOf, forgetPass } from '../dom/pass.ts';
import { closest, focusedElement, isWithin, matches } from '../dom/tree.ts';
import { dropTargetChange } from '../guard/changes.ts';
import { nameOf } from '../guard/meaning.ts';
import { changeSince, refused, stale, type Target } from '../guard/verify.ts';
import { surfaceOf } from '../layout/surface.ts';
import { ready } from './aim.ts';
import { asTarget, click, type Moves, press } from './moves.ts';
import {
  bringOption,
  caretOf,
  floatingLists,
  isMarked,
  isNode,
  isOpen,
  type Option,
  optionsIn,
  popupOf,
  tickOf,
  within,
} from './option-list.ts';
import { type Absent, absent, doubt, examples, Level, type Match, matchesIn, pathKey } from './option-search.ts';
import { expectReadBack } from './read-back.ts';
import { startTyping } from './typing.ts';

/** Whether one of these texts is the label, or a path that ends in it. */
function shows(parts: string[], label: string): boolean {
  return parts.map(pathKey).some((part) => part === pathKey(label) || part.endsWith(`/${pathKey(label)}`));
}

function isShortFor(part: string, label: string): boolean {
  const words = (text: string): string =>
    ` ${fold(text)
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `;
  return words(label).includes(words(part));
}

/** Whether the chooser has this one already. */
export function isAmongChosen(box: Element, label: string): boolean {
  if (box.role !== 'listbox') return shows(drawnParts(box), label);
  return optionsIn(box).some((option) => isMarked(option) && pathKey(option.label) === pathKey(label));
}

class Choosing {
  private readonly target: Target;
  private readonly text: string;
  private readonly box: () => Element;
  private popup: Element | undefined;
  /** The field that holds our search, and what it held before. */
  private search: { field: HTMLInputElement | HTMLTextAreaElement; before: string } | undefined;

  constructor(target: Target, text: string) {
    const follower = follow(target.element);
    this.target = target;
    this.text = oneLine(text);
    this.box = () => follower() ?? target.element;
  }

  async *run(check: TargetCheck): Moves<Ready | Declined> {
    const before = this.shown();
    const fault = yield* this.open(check);
    if (fault) return fault;
    const found = yield* this.find();
    const result = 'kind' in found ? found : (this.change(before) ?? (yield* this.pick(found)));
    if (result.kind === 'ready') return result;

    yield* this.undoSearch();
    yield* this.close();
    if (String(this.shown()) === String(before)) return result;
    // Some cascaders take each branch on the way as their value.
    expectReadBack(() => this.mismatch());
    return ready(this.target.now);
  }

  /** What it shows as its value: whole, and then in parts. */
  private shown(): string[] {
    const box = this.box();
    if (box.role === 'listbox') return optionsIn(box).flatMap((option) => (isMarked(option) ? option.label : []));
    return [...(isTextField(box) && box.value ? [box.value] : []), ...drawnParts(box)];
  }

  private mismatch(): { holds: string } | 'secret' {
    const shown = this.shown();
    return isSecret(this.box())
      ? 'secret'
      : { holds: this.box().role === 'listbox' ? shown.join(', ') : (shown[0] ?? '') };
  }

  /** The moves take a while, in which the chooser's row may be given to another item. It changes its own words itself. */
  private change(ownWords: string[]): Declined | undefined {
    const { now: before } = this.target;
    const element = this.box();
    if (!element.isConnected) return stale(`${nameOf(before)} left the page while its list was open.`);
    if (!before.context.firm) return undefined;
    const compare = dropTargetChange(ownWords.join(' '));
    return changeSince({ ...this.target, element }, (old, now, leeway) =>
      compare(old, { ...now, label: old.label }, leeway),
    );
  }

  private async *open(check: TargetCheck): Moves<Declined | null> {
    const box = this.box();
    const lists = floatingLists(box);
    // With the focus in it, a list that lies at its edge is its own.
    const others = box.ariaExpanded === 'true' || (box.ariaExpanded === null && box === focusedElement()) ? [] : lists;
    const look = (): boolean => (this.popup = popupOf(this.box(), others)) !== undefined;
    if (box.ariaExpanded !== 'false' && look()) return null;
    const fault = yield { kind: 'click', check, decides: false };
    if (fault || look()) return fault;
    // On a closed list that is no combobox's, the key might change the value.
    if (box.role === 'combobox' && box.ariaExpanded !== 'true') yield* press(box, 'Alt+ArrowDown');
    look();
    return null;
  }

  /** The field that narrows the list: the chooser itself, or one in its popup. */
  private searchField(): HTMLInputElement | HTMLTextAreaElement | undefined {
    const inPopup = this.popup ? within(this.popup, isTextField) : [];
    const focused = isWithin(focusedElement(), faceOf(this.box())) ? [focusedElement()] : [];
    return [...inPopup, ...focused, this.box()]
      .filter(isTextField)
      .find((field) => takesText(field) && surfaceOf(field));
  }

  private async *type(field: Element, text: string): Moves<void> {
    const lists = floatingLists(this.box());
    const typing = { text, secret: false, atCaret: false, mustHaveFocus: false };
    const plan = await startTyping({ guard: asTarget(field).guard, identityOnly: true }, typing);
    if (plan.kind !== 'ready' || plan.way === 'set' || plan.way === 'moves') return;
    yield { kind: 'type', plan, text };
    if (!isOpen(this.popup)) this.popup = popupOf(this.box(), lists);
  }

  private async *undoSearch(): Moves<void> {
    const { search } = this;
    this.search = undefined;
    if (search?.field.isConnected && search.field.value !== search.before) {
      yield* this.type(search.field, search.before);
    }
  }

  private async *find(): Moves<Option | Declined> {
    const field = this.searchField();
    const atOnce = yield* this.walk(!field);
    if (!field || !('isAbsent' in atOnce)) return atOnce;

    this.search = { field, before: field.value };
    // A path is searched for by its last part.
    yield* this.type(field, this.text.split(/\s[/>›→]\s/).at(-1) ?? this.text);
    const searched = yield* this.walk(true);
    if (!('isAbsent' in searched) || searched.hasAlike) return searched;
    // The search may go by something other than labels.
    yield* this.type(field, '');
    return yield* this.walk(true);
  }

  /** Follows the path down from the top of the list, opening each branch. */
  private async *walk(mayScroll: boolean): Moves<Option | Declined | Absent> {
    const { popup, text } = this;
    if (!isOpen(popup)) {
      const name = nameOf(this.target.now);
      const reason = this.search
        ? `${name} offered no option for ${quote(text)}.`
        : `${name} showed no list of options. Click it, and use what appears.`;
      return { kind: 'refused', reason, isAbsent: true, hasAlike: false };
    }
    let path = pathKey(text);
    for (let parent: Option | undefined; ;) {
      const level: Level = new Level(popup, parent);
      const find = (): Match[] => matchesIn(level.options(), path, text);
      let found = find();
      if (found.length === 0 && (mayScroll || parent)) found = yield* level.scrollFor(find);
      // A virtual list gives its rows to other options as it scrolls.
      if (found[0] && (await bringOption(found[0].option, popup))) found = find();
      const [match, rival] = found;
      if (!match) return absent(text, path, level, parent);
      if (rival) return doubt(text, found);
      // Its twin may lie under a branch that is closed, where only a search would show it.
      if (!mayScroll && !parent && level.isPartlyClosedAbove(match.option)) return absent(text, path, level, parent);
      const { option, rest } = match;
      if (!rest) return option.disabled ? refused(`the option ${quote(option.label)} is disabled.`) : option;
      const fault = yield* expand(option);
      if (fault) return fault;
      [parent, path] = [option, rest];
    }
  }

  private takesSeveral(option: Option): boolean {
    const { element } = option;
    const names = `${classesAround(this.box())} ${classOf(faceOf(this.box()))}`;
    const isMulti = (above: Element): boolean => above.ariaMultiSelectable === 'true' || /multi/.test(classOf(above));
    const list = closest(element, (above) => isMulti(above) || above === this.popup);
    const tick = tickOf(option);
    return (
      /multi/.test(names) ||
      (list !== undefined && isMulti(list)) ||
      (tick !== undefined && !matches(tick, '[type=radio], [role=radio]'))
    );
  }

  private async *pick(option: Option): Moves<Ready | Declined> {
    const { label, names, element } = option;
    const several = this.takesSeveral(option);
    const labels = this.popup ? optionsIn(this.popup).map((other) => other.label) : [];
    const before = this.shown();
    const wasChosen = several ? isMarked(option) : isMarked(option) && isAmongChosen(this.box(), label);
    const wanted = !(several && wasChosen);
    const fault = wasChosen && !several ? null : yield* click(tickOf(option) ?? element, true);
    if (fault) return fault;

    const { popup } = this;
    const staysOpen = isOpen(popup) && this.box().ariaExpanded !== 'false';
    const again = staysOpen && optionsIn(popup).find((other) => other.element === element && other.label === label);
    const isTicked = again ? isMarked(again) : undefined;
    if (staysOpen && option.branch && !several && !wasChosen && String(this.shown()) === String(before)) {
      const level = new Level(popup, option);
      return refused(
        `${quote(label)} only leads to more options. Give a path. ${examples(level.options().map((inner) => inner.label))}`,
      );
    }
    // Our own search must not pass for the page's answer.
    if (staysOpen && this.search?.field.value) yield* this.undoSearch();
    yield* this.close();
    expectReadBack(() => {
      const shown = this.shown();
      const isNamed = names.some((name) => shows(shown, name));
      // It may show a short form of the label, or only count its tags.
      const isNew = (part: string): boolean =>
        !before.includes(part) && !labels.includes(part) && isShortFor(part, label);
      const isChosen = several ? (isTicked ?? isNamed) || (wanted && isNamed) : isNamed || shown.some(isNew);
      return isChosen === wanted ? null : this.mismatch();
    });
    const done = ready(this.target.now);
    return wanted ? done : { ...done, label: `${done.label}, which cleared ${quote(label)}` };
  }

  /** An open list would cover the next field. */
  private async *close(): Moves<void> {
    const isClosed = (): boolean =>
      this.box().role === 'listbox' || this.box().ariaExpanded === 'false' || !isOpen(this.popup);
    // A dialog that hears Escape closes too, with all that was filled in.
    const inDialog = closest(this.box(), (above) =>
      matches(above, 'dialog, [role$=dialog], [class*=modal], [class*=drawer], [popover]'),
    );
    if (!isClosed() && !inDialog) {
      const focused = focusedElement();
      yield* press(this.popup && isWithin(focused, this.popup) ? focused : this.box(), 'Escape');
    }
    if (isClosed()) return;
    (focusedElement() as HTMLElement).blur();
    forgetPass();
    yield { kind: 'wait' };
    if (!isClosed()) yield* click(this.box());
  }
}

async function* expand({ element, branch }: Option): Moves<Declined | null> {
  if (!isNode(element)) return yield* click(element);
  return branch === 'open' ? null : yield* click(caretOf(element) ?? element);
}

export function choose(target: Target, check: TargetCheck, text: string): Moves<Ready | Declined> {
  return new Choosing(target, text).run(check);
}
