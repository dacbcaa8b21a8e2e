// Holds a walk's visits back, so that each question is put to Chrome for all of them in a row.
import { meets } from '../../../shared/geometry.ts';
import { isActionIcon } from '../describe/action-icons.ts';
import { isBareChooser } from '../describe/chooser.ts';
import { isPort } from '../describe/diagram.ts';
import { needsHoverRow } from '../describe/hover.ts';
import { labelOf } from '../describe/naming.ts';
import { ownerOf, surroundings } from '../describe/owner.ts';
import { declaredRole } from '../describe/roles.ts';
import { hasDrawnText } from '../dom/drawn.ts';
import { hearsClicks, isScripted } from '../dom/hears.ts';
import { boxOf, classOf, cursorOf, displayOf, overflowOf, readAhead, styleOf } from '../dom/pass.ts';
import { showsOwnText, sightOf, textBox } from '../dom/sight.ts';
import { parentOf } from '../dom/tree.ts';
import { surfaceOf } from '../layout/surface.ts';
import { type Collector, isPassedOver, showsParts } from './collector.ts';
import { placeInView, roleOf, standingOf } from './controls.ts';
import type { Visitor } from './walk.ts';

/** With `text`, it is a visit to that child of the element. */
interface Visit {
  element: Element;
  isAway?: boolean;
  text?: Text;
}

export class Batch implements Visitor {
  /** The elements that have been visited, in this batch and before it. */
  count = 0;
  private readonly visits: Visit[] = [];
  private readonly collector: Collector;

  constructor(collector: Collector) {
    this.collector = collector;
  }

  element(element: Element, isAway: boolean): boolean {
    this.count++;
    if (isPassedOver(element)) return false;
    this.visits.push({ element, isAway });
    return showsParts(element);
  }

  text(text: Text, element: Element): void {
    this.visits.push({ element, text });
  }

  /** Gives the collector what has been held back. */
  flush(): void {
    const visits = this.visits.splice(0);
    const entered = visits.filter(({ text }) => !text);
    const elements = entered.map(({ element }) => element);
    const near = entered.filter(({ isAway }) => !isAway).map(({ element }) => element);
    readAhead(elements, declaredRole, styleOf, displayOf, overflowOf, cursorOf);
    readAhead(near, boxOf, sightOf);
    readAhead(near.filter(isInView), hasDrawnText);
    const worded = visits.filter((visit) => visit.text?.data.trim());
    readAhead(
      worded,
      ({ text }) => text && textBox(text),
      ({ element }) => showsOwnText(element),
    );
    const controls = controlsAmong(elements);
    readAhead(controls, boxOf, sightOf);
    const shown = controls.filter(surfaceOf);
    readAhead(shown, (control) => labelOf(control, roleOf(control) ?? ''), placeInView);
    readAhead(shown.filter(getsRow), surroundings, ownerOf);
    for (const { element, isAway, text } of visits) {
      if (text) this.collector.text(text, element);
      else this.collector.element(element, isAway);
    }
  }
}

function controlsAmong(elements: Element[]): Element[] {
  readAhead(elements, parentOf, classOf);
  // What lies in a link or a button is seldom asked whether it acts.
  const undeclared = elements.filter((element) => !declaredRole(element) && !element.closest('a[href], button'));
  readAhead(undeclared, isScripted, isPort, isBareChooser, hearsClicks, isActionIcon, needsHoverRow);
  return elements.filter(roleOf);
}

const isInView = (element: Element): boolean => meets(boxOf(element), sightOf(element).own.view);

function getsRow(element: Element): boolean {
  const control = placeInView(element);
  return control !== undefined && standingOf(control) === 'free';
}
