// Judges a gesture of the pointer, event by event: the press must reach the target, and the release no other control.
import { encloses, hasArea, type Point } from '../../../shared/geometry.ts';
import type { Gesture, PageApi } from '../../../shared/page-api.ts';
import { containerOf } from '../describe/owner.ts';
import { declaredRole, isField } from '../describe/roles.ts';
import { hearsClicks } from '../describe/scripted.ts';
import { boxOf, forgetPass } from '../dom/pass.ts';
import { closest, elementAt, isWithin } from '../dom/tree.ts';
import { coverName, hitTest, relationOf } from '../layout/hit-test.ts';
import { surfaceOf } from '../layout/surface.ts';
import { noteEffect } from '../settle/activity.ts';
import { hoverChange, losesContext } from './changes.ts';
import { elementOf, tookTwinsPlace } from './guards.ts';
import { meaningOf, nameOf } from './meaning.ts';
import { objectionToSending } from './typed-value.ts';
import type { Target } from './verify.ts';
import { arm, disarm, expireSoon, lastChange, POINTER_EVENTS, report, stop } from './veto.ts';

const ARRIVAL = /(over|enter|move)$/;

export function isPartOf(hit: Element, target: Element): boolean {
  return isWithin(hit, surfaceOf(target) ?? target) || relationOf(hit, target) !== 'other';
}

class Press {
  private point: Point;
  private readonly gesture: Gesture;
  /** The step names a place, so whatever part of the target lies there will do. */
  private readonly anyPart: boolean;
  private target: Target;
  private arrived = false;
  /** Who has changed the page since the target was checked. */
  private changedBy: 'nobody' | 'hover' | 'page' = 'nobody';
  private press: MouseEvent | undefined;
  private changedSincePress = false;
  /** What the press took the focus from. */
  private blurred: Element | undefined;
  /** The page has answered the press by moving the target, as a message under the field that was left does. */
  private pushed = false;
  private released = false;
  /** The page has answered the press by replacing or covering the target, or by changing the text around it. */
  private answered = false;
  /** The rest of the gesture is kept from the page. */
  private spoiled = false;

  constructor(target: Target, point: Point, gesture: Gesture, anyPart: boolean) {
    this.anyPart = anyPart;
    this.target = target;
    this.point = point;
    this.gesture = gesture;
  }

  pointerState(): ReturnType<PageApi['pointerState']> {
    const hit = this.hitAt(this.point);
    if (this.reaches(hit)) return this.arrived ? 'arrived' : 'absent';
    return { kind: 'stale', reason: this.missed(hit) };
  }

  releasePoint(): Point | null {
    const { element, now } = this.target;
    const surface = this.pushed && !this.anyPart && !this.isAnother() && surfaceOf(element);
    const point = surface && hitTest(element, surface, now.role).point;
    if (!point) return null;
    this.answered = true;
    return (this.point = point);
  }

  /** Returns whether the event may go on to the page. */
  judge(event: MouseEvent): boolean {
    if (this.gesture === 'hover' || this.gesture === 'wheel') return !this.reaches(this.hitAt(event)) || this.finish();
    if (event.type === 'pointermove') return (this.arrived = true);
    // A page's own earlier listener may have kept the pointer event from us.
    if (event.type === 'pointerdown' || (event.type === 'mousedown' && !this.press)) return this.judgePress(event);
    if (!this.press || this.spoiled) return !this.spoiled;
    if (event.type === 'pointerup' || event.type === 'mouseup') return this.judgeRelease(event);
    return event.type !== this.gesture || this.finish();
  }

  onSideEvent(event: Event): void {
    if (event.type === 'blur' && event.target instanceof Element) this.blurred = event.target;
  }

  onMutation(cause: Event | undefined): void {
    const byHover = cause !== undefined && ARRIVAL.test(cause.type);
    if (!this.press) {
      if (this.changedBy !== 'page') this.changedBy = byHover ? 'hover' : 'page';
      return;
    }
    this.changedSincePress = true;
    if (!cause || byHover || this.answered || this.spoiled) return;
    forgetPass();
    // Once the release has reached the target too, it has had all that a person's click gives.
    if (this.released) {
      if (this.gesture === 'click' && (this.isMoved() || this.isAltered())) this.answer();
    } else if (this.isMoved()) this.pushed = true;
    else if (!this.isAnother() && !this.rewrittenValue() && this.isAltered()) this.answer();
  }

  private judgePress(event: MouseEvent): boolean {
    const hit = this.hitAt(event);
    if (this.press) return !(this.spoiled ||= !this.reaches(hit) || this.change() !== undefined); // A double click's second.
    const fault = this.change() ?? (this.reaches(hit) ? undefined : this.missed(hit));
    if (fault) return stop(fault);
    this.press = event;
    if (this.gesture === 'press') return this.finish();
    report({ state: 'pressed' });
    return true;
  }

  private judgeRelease(event: MouseEvent): boolean {
    const hit = this.hitAt(event);
    const reached = this.reaches(hit);
    const rewritten = !this.released && this.rewrittenValue();
    if (rewritten) return stop(rewritten);
    // With no change to the page, it is a style for the press or the focus that has put something over the target.
    if (!reached && !this.changedSincePress && !this.isMoved()) this.answer();
    if (this.answered) {
      if (event.type === 'pointerup' && reached && this.isAnother()) return stop(this.change() ?? this.missed(hit));
      if (event.type === 'mouseup') expireSoon();
      return reached || !closest(hit, (other) => this.isOtherControl(other));
    }
    // Only before the release: after it, a change may be the target's own answer.
    if (event.type === 'pointerup' && this.gesture === 'click') {
      this.spoiled ||= !reached || this.change() !== undefined;
    }
    this.released = reached && !this.spoiled;
    return !this.spoiled;
  }

  /** A button would send the value that the page has put in place of the typed one as the field lost the focus. */
  private rewrittenValue(): string | undefined {
    return this.gesture === 'click' && /^(button|link)$/.test(this.target.now.role) ? objectionToSending() : undefined;
  }

  private answer(): void {
    this.answered = true;
    report({ state: 'received' });
  }

  private finish(): true {
    if (isField(this.target.element)) noteEffect(); // The caret is all that a click in a field need bring.
    report({ state: 'received' });
    disarm();
    return true;
  }

  private change(): string | undefined {
    return lastChange(this.target, this.changedBy === 'hover' ? hoverChange : undefined);
  }

  private isAltered(): boolean {
    return !this.reaches(this.hitAt(this.point)) || this.change() !== undefined;
  }

  /** A target that has only moved, as when the press closes a panel above it, has not answered and gets no click. */
  private isMoved(): boolean {
    const [box, { x, y }] = [boxOf(this.target.element), this.point];
    return (
      hasArea(box) && !encloses(box, { left: x, right: x, top: y, bottom: y }) && !this.reaches(this.hitAt(this.point))
    );
  }

  /** The press has given the target's row to another item, as when a filter is applied as its field loses the focus. */
  private isAnother(): boolean {
    const { element, now: before } = this.target;
    if (!element.isConnected) return false;
    const now = meaningOf(element, before.role, before.context.bound !== undefined);
    const row = containerOf(element);
    const fromOutside = this.blurred !== undefined && !(row && isWithin(this.blurred, row));
    return tookTwinsPlace(element, before, now) || (fromOutside && losesContext(before, now, { elapsedMs: 0 }));
  }

  /** Also follows a target that the page has redrawn before the press. */
  private hitAt({ x, y }: Point): Element | null {
    const { element, guard } = this.target;
    if (!this.press && !element.isConnected) this.target = { ...this.target, element: elementOf(guard) ?? element };
    return elementAt(x, y);
  }

  private reaches(hit: Element | null): boolean {
    const { element } = this.target;
    return hit !== null && (this.anyPart ? isPartOf(hit, element) : relationOf(hit, element) !== 'other');
  }

  private isOtherControl(other: Element): unknown {
    return !isWithin(this.target.element, other) && (declaredRole(other) || hearsClicks(other));
  }

  private missed(hit: Element | null): string {
    return `${nameOf(this.target.now)} moved or was covered by ${coverName(hit, this.target.element)} at the moment of input.`;
  }
}

export function expectPointer(target: Target, point: Point, gesture: Gesture, atPoint: boolean): void {
  const pressless = { hover: ['pointermove'], wheel: ['wheel'] }[gesture as string];
  const press = new Press(target, point, gesture, atPoint || pressless !== undefined);
  arm({
    events: pressless ?? POINTER_EVENTS,
    judge: (event) => press.judge(event as MouseEvent),
    pointerState: () => press.pointerState(),
    releasePoint: () => press.releasePoint(),
    onMutation: (cause) => press.onMutation(cause),
    onSideEvent: (event) => press.onSideEvent(event),
  });
}
