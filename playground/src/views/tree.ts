import { h, paged, remark, shortened, span } from "../dom";
import type { Tree, TreeNode } from "../rucc/json";
import { answer, ownFiles, pointsAt, Unanswered, type Scene, type View } from "./scene";

/** The keys whose nodes lie under their own. Others, such as `refers_to`, point across the tree. */
const CHILDREN = new Set(
  `arguments attributes body callee chosen condition controlling declaration elements else
   enumerators fields filter handler initializer inputs items last left lengths operand outputs
   parameters right start step then`.split(/\s+/),
);
/** How many nodes are drawn before the rest start closed. */
const OPEN_AT_FIRST = 100;

export const tree: View = {
  name: "tree",
  title: "Tree",
  async draw(scene) {
    const printed = await answer(scene, "--dump-ast", "--format=json", ...ownFiles(scene));
    if (printed.isCut) throw new Unanswered("the tree is too large for this page");
    const outline = new Outline(scene, JSON.parse(printed.text) as Tree);
    return outline.draw() ?? remark("Declare something to see its tree.");
  },
};

class Outline {
  readonly #scene: Scene;
  readonly #tree: Tree;
  #room = OPEN_AT_FIRST;

  constructor(scene: Scene, tree: Tree) {
    this.#scene = scene;
    this.#tree = tree;
  }

  draw(): HTMLElement | undefined {
    const { declarations } = this.#tree;
    return declarations.length > 0 ? this.#list(declarations, "tree") : undefined;
  }

  #list(ids: number[], className: string): HTMLElement {
    const nodes = ids.flatMap((id) => this.#tree.nodes[id] ?? []);
    return paged(h("div", { className }), nodes, 40, (node) => this.#node(node));
  }

  #node(node: TreeNode): HTMLElement {
    const under = Object.entries(node).filter(([key]) => CHILDREN.has(key));
    const children = under.flatMap(([, ids]) => ids as number | number[]);
    const line = this.#line(node, children.length > 0 ? "summary" : "p");
    if (children.length === 0) return line;
    const details = h("details", { open: this.#room > 0 }, line);
    const fill = () => {
      if (details.open && details.childElementCount === 1) details.append(this.#list(children, ""));
    };
    fill();
    details.ontoggle = fill;
    return details;
  }

  #line(node: TreeNode, tag: "summary" | "p"): HTMLElement {
    this.#room--;
    const { nodes, types, files } = this.#tree;
    const named = nodes[node.refers_to ?? node.field ?? -1]?.name;
    const text = node.text && JSON.stringify(node.text);
    const words = [text, node.name, node.operator, node.spelling, node.conversion, named];
    const value = node.value?.integer ?? node.value?.float ?? node.value?.decimal;
    const line = h(
      tag,
      {},
      h("b", {}, node.kind),
      shortened(words.filter(Boolean).join(" ")),
      span("tok-typeName", types[node.type ?? -1]?.name),
      value !== undefined && span("tok-number", `= ${value}`),
    );
    const [file = -1, number = 0] = node.range?.[0] ?? [];
    pointsAt(this.#scene, line, { file: files[file] ?? "", line: number });
    return line;
  }
}
