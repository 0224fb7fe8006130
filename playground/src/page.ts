import { button, byId } from "./dom";
import type { Engine } from "./rucc/engine";
import type { Place } from "./rucc/json";
import { Editor } from "./source/editor";
import { drawTabs } from "./source/files";
import { drawProblems, findProblems, type Problems } from "./source/problems";
import { TargetPicker } from "./targets";
import { Panel, viewNamed } from "./views/panel";
import type { Scene } from "./views/scene";
import { isRenumbered, nameOf, type SourceFile, type Work } from "./work";

/** Holds the work, and keeps each part of the page true to it. */
export class Page {
  readonly #engine: Engine;
  readonly #onChange: () => void;
  readonly #editor: Editor;
  readonly #targets: TargetPicker;
  readonly #panel: Panel;
  readonly #flags = byId("flags", HTMLInputElement);
  readonly #problemList = byId("problems", HTMLElement);
  #work: Work;
  #shownTarget = "";
  /** Those of the present work, once they are known. */
  #problems: Problems | undefined;
  /** Rises with each reason to draw again. */
  #revision = 0;
  #isDrawing = false;

  constructor(engine: Engine, knownTargets: readonly string[], work: Work, onChange: () => void) {
    this.#engine = engine;
    this.#onChange = onChange;
    this.#work = work;
    this.#editor = new Editor(byId("editor", HTMLElement), {
      edited: (file) => this.#put(file),
      moved: () => {
        if (viewNamed(this.#work.view).followsCursor) this.#redraw();
      },
    });
    this.#targets = new TargetPicker(byId("targets", HTMLElement), knownTargets, (targets) => {
      this.#change({ targets });
      this.#targets.show(targets);
    });
    this.#panel = new Panel({
      chooseView: (view) => {
        this.#change({ view });
        this.#panel.select(viewNamed(view));
      },
      chooseTarget: (target) => {
        this.#shownTarget = target;
        this.#redraw();
      },
    });
    this.#flags.oninput = () => this.#change({ flags: this.#flags.value });
    this.load(work);
  }

  get work(): Work {
    return this.#work;
  }

  load(work: Work): void {
    this.#work = work;
    this.#problems = undefined;
    this.#flags.value = work.flags;
    this.#targets.show(work.targets);
    this.#panel.select(viewNamed(work.view));
    this.#open(work.files[0].name);
    this.#redraw();
  }

  /** Adds a file and opens it. One of that name gives way only if the user agrees. */
  add(file: SourceFile): void {
    const older = this.#work.files.find((it) => it.name === file.name);
    if (!older || (file.text && confirm(`Replace ${file.name}?`))) this.#put(file);
    this.#open(file.name);
  }

  #put(file: SourceFile): void {
    const files: [SourceFile, ...SourceFile[]] = [...this.#work.files];
    const index = files.findIndex((it) => it.name === file.name);
    files[index < 0 ? files.length : index] = file;
    this.#change({ files });
  }

  #remove(name: string): void {
    const [unit, ...headers] = this.#work.files;
    if (headers.some((it) => it.name === name && it.text) && !confirm(`Remove ${name}?`)) return;
    this.#change({ files: [unit, ...headers.filter((it) => it.name !== name)] });
    this.#open(unit.name);
  }

  #startFrom(name: string): void {
    const { files } = this.#work;
    const unit = files.find((it) => it.name === name) ?? files[0];
    this.#change({ files: [unit, ...files.filter((it) => it !== unit)] });
    this.#open(name);
  }

  #open(name: string): void {
    const { files } = this.#work;
    const file = files.find((it) => it.name === name);
    if (!file) return;
    this.#editor.open(file);
    this.#editor.show(this.#problems?.diagnostics ?? []);
    const hint = byId("header-hint", HTMLElement);
    hint.hidden = file === files[0];
    hint.replaceChildren(
      `This is read only where ${files[0].name} includes it. `,
      button("Start from this file", () => this.#startFrom(name)),
    );
    const tabs = byId("files", HTMLElement);
    const hadFocus = tabs.contains(document.activeElement);
    tabs.replaceChildren(
      ...drawTabs(files, name, { open: (it) => this.#open(it), remove: (it) => this.#remove(it) }),
    );
    if (hadFocus) tabs.querySelector<HTMLElement>("[aria-current=true]")?.focus();
  }

  #reveal({ file }: Place): void {
    if (nameOf(file) !== this.#editor.cursor.file) this.#open(nameOf(file));
  }

  #change(changes: Partial<Work>): void {
    this.#work = { ...this.#work, ...changes };
    if (changes.view === undefined) this.#problems = undefined;
    this.#onChange();
    this.#redraw();
  }

  #redraw(): void {
    this.#revision++;
    this.#editor.knowsPlaces = !isRenumbered(this.#work);
    this.#engine.hurry();
    if (this.#isDrawing) return;
    this.#isDrawing = this.#panel.isBusy = true;
    queueMicrotask(() => void this.#catchUp());
  }

  /** Draws until nothing has changed meanwhile. An answer about older work is dropped. */
  async #catchUp(): Promise<void> {
    for (let drawn = 0; drawn !== this.#revision;) {
      drawn = this.#revision;
      let problems = this.#problems;
      let showView: () => void;
      try {
        problems ??= await findProblems(this.#engine, this.#work);
        if (drawn !== this.#revision) continue;
        showView = await this.#panel.prepare(viewNamed(this.#work.view), this.#scene());
      } catch (error) {
        showView = () => this.#panel.say((error as Error).message);
      }
      if (drawn !== this.#revision) continue;
      // Both at once, since a frame costs more than rucc does.
      if (!problems || problems !== this.#problems) this.#showProblems(problems);
      showView();
    }
    this.#isDrawing = this.#panel.isBusy = false;
  }

  #showProblems(problems: Problems | undefined): void {
    this.#problems = problems;
    this.#editor.show(problems?.diagnostics ?? []);
    this.#problemList.replaceChildren();
    if (!problems) return;
    const list = drawProblems(problems, {
      goTo: (point) => {
        this.#reveal(point);
        this.#editor.moveTo(point, true);
      },
      fix: (diagnostic) => {
        const [first] = diagnostic.fixits ?? [];
        if (!first || problems !== this.#problems) return;
        this.#reveal(first.start);
        this.#editor.fix(diagnostic);
      },
      create: (name) => this.add({ name, text: "" }),
    });
    this.#problemList.append(list);
  }

  #scene(): Scene {
    const work = this.#work;
    return {
      work,
      target: work.targets.find((it) => it === this.#shownTarget) ?? work.targets[0] ?? "",
      cursor: this.#editor.cursor,
      run: (target, ...words) => this.#engine.run(work, target, words),
      // Taking away an element that has the focus calls this, which can be during the editor's update.
      point: (place) => queueMicrotask(() => this.#editor.point(place)),
      moveTo: (place) => {
        this.#reveal(place);
        this.#editor.moveTo({ ...place, column: 1 }, false);
      },
    };
  }
}
