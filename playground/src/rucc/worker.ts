import load, { Folder } from "../../generated/rucc";
import type { Reply, Request } from "./protocol";

let folder: Folder | undefined;

// `null` says that the module has trapped, and is of no more use.
onmessage = ({ data }: MessageEvent<Request>) =>
  answer(data).then(postMessage, () => postMessage(null));

async function answer({ module, files, job }: Request): Promise<Reply> {
  if (module) await load({ module_or_path: module });
  if (files) {
    folder?.free();
    const [names, texts] = [files.map((it) => it.name), files.map((it) => it.text)];
    folder = new Folder(names, texts, Date.now() / 1000);
  }
  if (!folder) throw new Error("the first request has no files");
  if (job === "targets") return { output: folder.targets() ?? "", diagnostics: "", isCut: false };
  const printed = folder.run(job.flags, job.words);
  const { output, diagnostics, refusal, isCut } = printed;
  printed.free();
  return { output, diagnostics, refusal, isCut };
}
