import { h, paged, shortened } from "../dom";
import { answer, cutRemark, ownFiles, type View } from "./scene";

export const rust: View = {
  name: "rust",
  title: "Rust",
  async draw(scene) {
    const printed = await answer(scene, "--dump-declarations", "--format=rust", ...ownFiles(scene));
    const drawLine = (line: string) => {
      const className = /^\s*(\/\/|#\[)/.test(line) ? "tok-comment" : "";
      return h("span", { className }, `${shortened(line)}\n`);
    };
    return h(
      "div",
      {},
      cutRemark(printed),
      paged(h("pre"), printed.text.split("\n"), 500, drawLine),
    );
  },
};
