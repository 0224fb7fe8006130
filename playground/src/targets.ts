import { button, h, span } from "./dom";

/** The chosen targets, and a search for more. */
export class TargetPicker {
  readonly #all: readonly string[];
  readonly #choose: (targets: readonly string[]) => void;
  readonly #chips = span("chips");
  readonly #list = h("ul", { id: "target-list", role: "listbox", hidden: true });
  readonly #search = h("input", {
    id: "target-search",
    role: "combobox",
    placeholder: "Add one: riscv, windows…",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    ariaExpanded: "false",
  });
  #chosen: readonly string[] = [];
  #matches: string[] = [];
  #active = 0;

  constructor(
    parent: HTMLElement,
    all: readonly string[],
    choose: (targets: readonly string[]) => void,
  ) {
    this.#all = all;
    this.#choose = choose;
    this.#search.setAttribute("aria-controls", this.#list.id);
    this.#search.oninput = this.#search.onclick = () => this.#offer(0);
    this.#search.onblur = () => this.#expand(false);
    this.#search.onkeydown = (event) => this.#press(event);
    // The search keeps the focus.
    this.#list.onmousedown = (event) => event.preventDefault();
    parent.append(this.#chips, span("search", this.#search, this.#list));
  }

  show(chosen: readonly string[]): void {
    this.#chosen = chosen;
    const chip = (target: string) => {
      const remove = () => {
        this.#choose(chosen.filter((it) => it !== target));
        this.#search.focus();
      };
      return span("chip", target, button("×", remove, { ariaLabel: `Remove ${target}` }));
    };
    this.#chips.replaceChildren(...chosen.map(chip));
  }

  #press(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) this.#offer(this.#list.hidden ? 0 : this.#active + step);
    else if (event.key === "Enter" && !this.#list.hidden) this.#add(this.#matches[this.#active]);
    else if (event.key === "Escape") this.#expand(false);
    else return;
    event.preventDefault();
  }

  #offer(active: number): void {
    const words = this.#search.value.toLowerCase().split(/\s+/);
    this.#matches = this.#all.filter(
      (target) => !this.#chosen.includes(target) && words.every((word) => target.includes(word)),
    );
    this.#active = Math.max(0, Math.min(active, this.#matches.length - 1));
    const options = this.#matches.map((target, index) => {
      const ariaSelected = String(index === this.#active);
      const onclick = () => this.#add(target);
      return h("li", { id: `target-${index}`, role: "option", ariaSelected, onclick }, target);
    });
    const none = h("li", { className: "faint" }, "No other target has that name.");
    this.#list.replaceChildren(...(options.length > 0 ? options : [none]));
    this.#expand(true);
    this.#search.setAttribute("aria-activedescendant", `target-${this.#active}`);
    options[this.#active]?.scrollIntoView({ block: "nearest" });
  }

  #add(target: string | undefined): void {
    if (target === undefined) return;
    this.#search.value = "";
    this.#expand(false);
    this.#choose([...this.#chosen, target]);
  }

  #expand(isOpen: boolean): void {
    this.#list.hidden = !isOpen;
    this.#search.ariaExpanded = String(isOpen);
  }
}
