// Starts the page, and connects it to the address, the samples and the user's disk.

import { button, byId } from "./dom";
import { decode, encode } from "./link";
import { Page } from "./page";
import { Engine } from "./rucc/engine";
import { FIRST_SAMPLE, SAMPLES } from "./samples";
import { checkName, read } from "./source/files";
import type { Work } from "./work";

/** Safari refuses an address that changes too often. */
const SAVE_DELAY_MS = 300;

const notice = byId("notice", HTMLElement);

/** Shows why `action` has failed, if it does. */
function attempt(action: () => unknown): void {
  notice.textContent = "";
  Promise.resolve()
    .then(action)
    .catch((error: unknown) => (notice.textContent = (error as Error).message));
}

async function linkedWork(): Promise<Work> {
  if (!location.hash) return FIRST_SAMPLE;
  return decode(location.hash.slice(1)).catch(() => {
    notice.textContent =
      "This link is cut short, too large or from a newer page. Here is a sample.";
    return FIRST_SAMPLE;
  });
}

async function start(): Promise<void> {
  const engine = await Engine.load();
  let timer: number | undefined;
  const save = async () => {
    clearTimeout(timer);
    history.replaceState(null, "", `#${await encode(page.work)}`);
  };
  const page = new Page(engine, await engine.targets(), await linkedWork(), () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => void save(), SAVE_DELAY_MS);
  });
  onhashchange = () => attempt(async () => page.load(await linkedWork()));

  // A sample gets an address of its own, so that Back returns to what the user had written.
  const openSample = async (sample: Work) => {
    await save();
    location.hash = await encode(sample);
  };
  byId("samples", HTMLElement).append(
    ...SAMPLES.map((it) => button(it.files[0].name, () => attempt(() => openSample(it)))),
  );

  const share = byId("share", HTMLElement);
  share.onblur = () => (share.textContent = "Copy link");
  share.onclick = () =>
    attempt(async () => {
      await save();
      if (!isSecureContext) throw new Error("Copy the link from the browser's address bar.");
      await navigator.clipboard.writeText(location.href);
      share.textContent = "Copied";
    });

  byId("new-file", HTMLElement).onclick = () =>
    attempt(() => {
      const name = prompt("The header's name, as an #include gives it:", "config.h");
      if (name) page.add({ name: checkName(name.trim()), text: "" });
    });
  const chooser = byId("file-chooser", HTMLInputElement);
  byId("open-files", HTMLElement).onclick = () => chooser.click();
  chooser.onchange = () =>
    attempt(async () => {
      const files = [...(chooser.files ?? [])];
      chooser.value = "";
      for (const file of files) page.add(await read(file));
    });

  // Without it, the page still works until it is closed.
  if ("serviceWorker" in navigator) navigator.serviceWorker.register("offline.js").catch(() => 0);
}

attempt(start);
