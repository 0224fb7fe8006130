import { button, byId, h, remark } from "../dom";
import { constants } from "./constants";
import { data } from "./data";
import { layouts } from "./layouts";
import { preprocessed } from "./preprocessed";
import { rust } from "./rust";
import { Unanswered, type Scene, type View } from "./scene";
import { tokens } from "./tokens";
import { tree } from "./tree";

const VIEWS = [layouts, constants, data, tokens, preprocessed, tree, rust];

export const viewNamed = (name: string): View => VIEWS.find((it) => it.name === name) ?? layouts;

export interface Actions {
  chooseView(name: string): void;
  /** For the views that show one. */
  chooseTarget(target: string): void;
}

/** The tabs of the views, and what the chosen one has drawn. */
export class Panel {
  readonly #element = byId("view", HTMLElement);
  readonly #tabs: Map<View, HTMLButtonElement>;
  readonly #actions: Actions;
  /** The last answer. It stays, faded, while the source is half typed. */
  #last: Node | undefined;

  constructor(actions: Actions) {
    this.#actions = actions;
    const tab = (view: View, index: number) => {
      const onkeydown = ({ key }: KeyboardEvent) => {
        const step = { ArrowLeft: VIEWS.length - 1, ArrowRight: 1 }[key];
        const next = step && this.#tabs.get(VIEWS[(index + step) % VIEWS.length] ?? view);
        if (!next) return;
        next.focus();
        next.click();
      };
      return button(view.title, () => actions.chooseView(view.name), { role: "tab", onkeydown });
    };
    this.#tabs = new Map(VIEWS.map((view, index) => [view, tab(view, index)]));
    byId("views", HTMLElement).append(...this.#tabs.values());
  }

  select(chosen: View): void {
    for (const [view, tab] of this.#tabs) {
      tab.ariaSelected = String(view === chosen);
      tab.tabIndex = view === chosen ? 0 : -1;
    }
    this.#element.ariaLabel = chosen.title;
    this.#element.scrollTop = 0;
    this.#last = undefined;
  }

  set isBusy(isBusy: boolean) {
    this.#element.ariaBusy = String(isBusy);
  }

  /** Asks rucc, and returns what then puts the answer on the page. */
  async prepare(view: View, scene: Scene): Promise<() => void> {
    if (scene.work.targets.length === 0) return () => this.say("Add a target.");
    const chooser = view.comparesTargets ? [] : [this.#chooser(scene)];
    try {
      const drawn = await view.draw(scene);
      return () => this.#show(...chooser, (this.#last = drawn));
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
      return () => {
        const older = this.#last ? [remark("This was the last one:")] : [];
        const faded = h("div", { className: "outdated", inert: true }, this.#last);
        this.#show(...chooser, remark(`No answer: ${error.message}`), ...older, faded);
      };
    }
  }

  say(text: string): void {
    this.#show(remark(text));
  }

  /** The focus goes to whatever takes the place of the element that had it. */
  #show(...nodes: Node[]): void {
    const focused = this.#element.contains(document.activeElement) && document.activeElement?.id;
    this.#element.replaceChildren(...nodes);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  #chooser({ work, target: shown }: Scene): HTMLElement {
    const choice = (target: string) =>
      button(target, () => this.#actions.chooseTarget(target), {
        id: `show-${target}`,
        ariaPressed: String(target === shown),
      });
    const properties = { className: "chooser", role: "group", ariaLabel: "Target shown" };
    return h("div", properties, ...work.targets.map(choice));
  }
}
