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

type Visit = { element: Element; isAway: boolean; text?: undefined } | { element: Element; text: Text };

export class Batch implements Visitor {
  /** The elements that have been visited, in this batch and before it. */
  count = 0;
  private visits: Visit[] = [];
  private elements: Element[] = [];
  private near: Element[] = [];
  private readonly collector: Collector;

  constructor(collector: Collector) {
    this.collector = collector;
  }

  element(element: Element, isAway: boolean): boolean {
    this.count++;
    if (isPassedOver(element)) return false;
    this.visits.push({ element, isAway });
    this.elements.push(element);
    if (!isAway) this.near.push(element);
    return showsParts(element);
  }

  text(text: Text, element: Element): void {
    this.visits.push({ element, text });
  }

  /** Gives the collector what has been held back. */
  flush(): void {
    const { collector, visits, elements, near } = this;
    [this.visits, this.elements, this.near] = [[], [], []];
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
    for (const visit of visits) {
      if (visit.text) collector.text(visit.text, visit.element);
      else collector.element(visit.element, visit.isAway);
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
