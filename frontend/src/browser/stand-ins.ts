// What our code or a library calls and the oldest browsers lack. compatibility.test.ts finds these.
import { watchForChinese } from "./chinese";
import { announceFontArrivals } from "./font-arrivals";

function supply<Owner extends object>(owner: Owner, methods: object & ThisType<Owner>): void {
  for (const [name, value] of Object.entries(methods)) {
    if (name in owner) continue;
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  }
}

supply(Array.prototype, {
  toReversed() {
    return [...this].reverse();
  },
  toSorted(compare?: (one: unknown, other: unknown) => number) {
    return [...this].sort(compare);
  },
  toSpliced(...change: [number, number, ...unknown[]]) {
    const copy = [...this];
    copy.splice(...change);
    return copy;
  },
  with(index: number, value: unknown) {
    const copy = [...this];
    copy.splice(index, 1, value);
    return copy;
  },
});

supply(AbortSignal, {
  timeout(ms: number) {
    const controller = new AbortController();
    setTimeout(() => controller.abort(new DOMException("", "TimeoutError")), ms);
    return controller.signal;
  },
});

supply(Element.prototype, {
  checkVisibility() {
    return this.getClientRects().length > 0;
  },
});

for (const name of ["role", "ariaCurrent", "ariaHidden", "ariaLabel", "ariaPressed"]) {
  if (name in Element.prototype) continue;
  const attribute = name.replace("aria", "aria-").toLowerCase();
  Object.defineProperty(Element.prototype, name, {
    get(this: Element) {
      return this.getAttribute(attribute);
    },
    set(this: Element, value?: string | null) {
      // Preact clears a property by giving it an empty text.
      if ((value ?? "") === "") this.removeAttribute(attribute);
      else this.setAttribute(attribute, String(value));
    },
  });
}

// Without it, keys would still reach a locked workbench under its cover.
if (!("inert" in HTMLElement.prototype)) {
  const refuse = (event: Event) => {
    const target = event.target as HTMLElement;
    if (!target.closest?.("[inert]")) return;
    event.preventDefault();
    event.stopPropagation();
    target.blur();
  };
  for (const type of ["keydown", "click"]) addEventListener(type, refuse, true);
}

announceFontArrivals();
watchForChinese();
