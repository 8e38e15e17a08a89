// Works out which style declarations apply to each element of a page. It is only as exact as animations need.
import type { DOMWindow } from "jsdom";

/** The declarations for one element, by property. */
export type Style = Map<string, string>;

const PSEUDO_ELEMENT = /::?(before|after)\b/g;

function flattened(rules: Iterable<CSSRule>): CSSRule[] {
  return Array.from(rules).flatMap((rule) => {
    const { media, conditionText, cssRules } = rule as Partial<CSSMediaRule>;
    if (/reduced-motion: *reduce|print/.test(media?.mediaText ?? "")) return [];
    return cssRules && (media || conditionText) ? flattened(cssRules) : [rule];
  });
}

/** Ids count for more than classes, and classes for more than tags. */
function specificityOf(selector: string): number {
  const times = (pattern: RegExp): number => selector.match(pattern)?.length ?? 0;
  return 10_000 * times(/#/g) + 100 * times(/[.[]|:(?!not|is|:)/g) + times(/(^|[\s>+~])[a-z]/gi);
}

function declare(style: Style, declarations: CSSStyleDeclaration): void {
  for (let index = 0; index < declarations.length; index++) {
    const property = declarations[index] ?? "";
    // A shorthand undoes what came before it.
    for (const earlier of style.keys()) if (earlier.startsWith(`${property}-`)) style.delete(earlier);
    style.set(property, declarations.getPropertyValue(property));
  }
}

export class Styles {
  #linkedRules: CSSRule[] | undefined;

  /** `linked` is the text of the page's style sheet files. */
  constructor(
    private readonly window: DOMWindow,
    private readonly linked: string,
  ) {}

  /** The style of every element that has any, and the names of the keyframes that there are. */
  now(): { styles: Map<Element, Style>; keyframes: string[] } {
    const { document } = this.window;
    const rules = [
      ...this.#linked(),
      ...Array.from(document.styleSheets).flatMap(({ cssRules }) => flattened(cssRules)),
    ];
    const styles = new Map<Element, Style>();
    const apply = (selector: string, declarationsFor: (element: Element) => CSSStyleDeclaration): void => {
      for (const element of this.#matching(selector)) {
        const style = styles.get(element) ?? new Map();
        declare(style, declarationsFor(element));
        styles.set(element, style);
      }
    };
    const selected = (rules as CSSStyleRule[]).flatMap(({ selectorText, style }) =>
      (selectorText?.split(/,(?![^(]*\))/) ?? []).map((selector) => ({ selector, style })),
    );
    selected.sort((a, b) => specificityOf(a.selector) - specificityOf(b.selector));
    for (const { selector, style } of selected) apply(selector.replace(PSEUDO_ELEMENT, ""), () => style);
    apply("[style]", (element) => (element as HTMLElement).style);
    return { styles, keyframes: (rules as CSSKeyframesRule[]).flatMap(({ name }) => name ?? []) };
  }

  #matching(selector: string): Iterable<Element> {
    try {
      return this.window.document.querySelectorAll(selector);
    } catch {
      // A browser, too, passes over a rule that it cannot read.
      return [];
    }
  }

  /** jsdom reads CSS only from an element of the page. */
  #linked(): CSSRule[] {
    const { document } = this.window;
    if (this.#linkedRules) return this.#linkedRules;
    const element = document.documentElement.appendChild(document.createElement("style"));
    element.textContent = this.linked;
    this.#linkedRules = flattened(element.sheet?.cssRules ?? []);
    element.remove();
    return this.#linkedRules;
  }
}
