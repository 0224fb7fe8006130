// Starts the page, and connects it to the address, the samples and the user's disk.

import { Address } from "./address";
import { button, byId } from "./dom";
import { Page } from "./page";
import { Engine } from "./rucc/engine";
import { FIRST_SAMPLE, SAMPLES } from "./samples";
import { checkName, read } from "./source/files";
import type { Work } from "./work";

const notice = byId("notice", HTMLElement);
const address = new Address(report);

function report(error: unknown): void {
  const { message } = error as Error;
  if (!notice.textContent.includes(message)) notice.append(`${message} `);
}

/** Shows why `action` has failed, if it does. */
function attempt(action: () => unknown): void {
  notice.textContent = "";
  Promise.resolve().then(action).catch(report);
}

async function linkedWork(): Promise<Work> {
  const work = await address.read().catch(() => {
    notice.append("This link is cut short, too large or from a newer page. Here is a sample.");
  });
  return work ?? FIRST_SAMPLE;
}

async function start(): Promise<void> {
  const engine = await Engine.load();
  const page: Page = new Page(engine, await engine.targets(), await linkedWork(), () =>
    address.saveSoon(page.work),
  );
  onhashchange = () => attempt(async () => page.load(await linkedWork()));

  const openSample = async (sample: Work) => {
    const { files } = page.work;
    await address.save(page.work);
    await address.push(sample);
    page.load(sample);
    if (SAMPLES.every((it) => it.files !== files))
      notice.append("Back returns to your own source.");
  };
  byId("samples", HTMLElement).append(
    ...SAMPLES.map((it) => button(it.files[0].name, () => attempt(() => openSample(it)))),
  );

  const share = byId("share", HTMLElement);
  share.onblur = () => (share.textContent = "Copy link");
  share.onclick = () =>
    attempt(async () => {
      await address.save(page.work);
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
      for (const file of files) await read(file).then((it) => page.add(it), report);
    });

  // Without it, the page still works until it is closed.
  if ("serviceWorker" in navigator) navigator.serviceWorker.register("offline.js").catch(() => 0);
}

attempt(start);
