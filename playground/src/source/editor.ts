import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintKeymap, setDiagnostics, type Diagnostic as Mark } from "@codemirror/lint";
import { EditorState, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Diagnostic, Place, Point } from "../rucc/json";
import { nameOf, type SourceFile } from "../work";

export interface Listener {
  edited(file: SourceFile): void;
  /** The cursor is on another line, or in another file. */
  moved(): void;
}

const pointAt = StateEffect.define<number | undefined>();
const pointedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const effect = effects.find((it) => it.is(pointAt));
    if (!effect && !docChanged) return marks;
    const start = effect?.value;
    return Decoration.set(
      start === undefined ? [] : Decoration.line({ class: "pointed" }).range(start),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** One editor for all files. Each keeps its cursor and its history. */
export class Editor {
  /** Whether rucc numbers lines as the editor does. If not, nothing is marked or fixed in place. */
  knowsPlaces = true;
  readonly #view: EditorView;
  readonly #listener: Listener;
  readonly #states = new Map<string, EditorState>();
  #name = "";

  constructor(parent: HTMLElement, listener: Listener) {
    this.#view = new EditorView({ parent });
    this.#listener = listener;
  }

  get cursor(): Place {
    return { file: this.#name, line: lineOfCursor(this.#view.state) };
  }

  open({ name, text }: SourceFile): void {
    this.#states.set(this.#name, this.#view.state);
    const kept = this.#states.get(name);
    this.#name = name;
    this.#view.setState(kept?.doc.toString() === text ? kept : this.#newState(name, text));
    this.#listener.moved();
  }

  /** Underlines those that are in the open file. */
  show(diagnostics: readonly Diagnostic[]): void {
    const marks = diagnostics.flatMap((it) => this.#mark(it) ?? []);
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
  }

  /** Marks a line, or none, and leaves the cursor. */
  point(place?: Place): void {
    const start = place && this.#offset({ ...place, column: 1 });
    const scroll = start === undefined || !this.#isWhollyShown() ? [] : [start];
    this.#view.dispatch({
      effects: [pointAt.of(start), ...scroll.map((it) => EditorView.scrollIntoView(it))],
    });
  }

  moveTo(point: Point, takesFocus: boolean): void {
    const anchor = this.#offset(point);
    if (anchor === undefined) return;
    const scrollIntoView = takesFocus || this.#isWhollyShown();
    this.#view.dispatch({ selection: { anchor }, scrollIntoView });
    if (takesFocus) this.#view.focus();
  }

  fix({ fixits = [] }: Diagnostic): void {
    const changes = fixits.flatMap(({ start, next, string: insert }) => {
      const [from, to] = [this.#offset(start), this.#offset(next)];
      return from === undefined ? [] : { from, to, insert };
    });
    this.#view.dispatch({ changes, scrollIntoView: true });
    this.#view.focus();
  }

  /** Otherwise, as on a phone, scrolling to a line would take the page away from what is pointed at. */
  #isWhollyShown(): boolean {
    const { top, bottom } = this.#view.dom.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  }

  #newState(name: string, doc: string): EditorState {
    const listen = EditorView.updateListener.of(({ state, startState, docChanged }) => {
      if (docChanged) this.#listener.edited({ name, text: state.doc.toString() });
      else if (lineOfCursor(state) !== lineOfCursor(startState)) this.#listener.moved();
    });
    const extensions = [
      [lineNumbers(), history(), bracketMatching(), indentUnit.of("    "), pointedLine, listen],
      [EditorView.lineWrapping, cpp(), syntaxHighlighting(classHighlighter)],
      keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      EditorView.contentAttributes.of({ "aria-label": `Source of ${name}` }),
    ];
    return EditorState.create({ doc, extensions });
  }

  #mark(diagnostic: Diagnostic): Mark | undefined {
    const [location] = diagnostic.locations;
    const from = location && this.#offset(location.start ?? location.caret);
    if (!location || from === undefined) return undefined;
    const { doc } = this.#view.state;
    const last = Math.max(from, this.#offset(location.finish ?? location.caret) ?? from);
    const mended = diagnostic.fixits?.map((it) => this.#offset(it.next) ?? 0) ?? [];
    // The places of a fix-it hold only in the text that was checked.
    const apply = () => {
      if (this.#view.state.doc === doc) this.fix(diagnostic);
    };
    return {
      from,
      to: Math.min(Math.max(last + 1, ...mended), doc.lineAt(last).to),
      severity: diagnostic.kind === "warning" ? "warning" : "error",
      message: diagnostic.message,
      actions: diagnostic.fixits ? [{ name: "Fix", apply }] : [],
    };
  }

  #offset(point: Point): number | undefined {
    const isHere = this.knowsPlaces && nameOf(point.file) === this.#name;
    return isHere ? offsetIn(this.#view.state.doc, point) : undefined;
  }
}

const lineOfCursor = (state: EditorState) => state.doc.lineAt(state.selection.main.head).number;

/** rucc counts bytes of UTF-8, and the editor units of UTF-16. */
function offsetIn(doc: Text, { line, column }: Point): number | undefined {
  if (line < 1 || line > doc.lines) return undefined;
  const { from, text } = doc.line(line);
  const before = new TextEncoder().encode(text.slice(0, column)).subarray(0, column - 1);
  return from + new TextDecoder().decode(before, { stream: true }).length;
}
