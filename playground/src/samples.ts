import mistakes from "../../samples/mistakes.c?raw";
import numbers from "../../samples/numbers.h?raw";
import packet from "../../samples/packet.h?raw";
import ring from "../../samples/ring.c?raw";
import table from "../../samples/table.c?raw";
import type { Work } from "./work";

const USUAL_TARGETS = ["x86_64-linux-gnu", "thumbv7em-none-eabihf", "avr"];

const sample = (name: string, text: string, view: string, targets = USUAL_TARGETS): Work => ({
  files: [{ name, text }],
  targets,
  flags: "-Wall",
  view,
});

export const FIRST_SAMPLE = sample("packet.h", packet, "layouts");

export const SAMPLES = [
  FIRST_SAMPLE,
  sample("numbers.h", numbers, "constants"),
  sample("table.c", table, "data", ["x86_64-linux-gnu", "powerpc-unknown-linux-gnu", "avr"]),
  sample("ring.c", ring, "preprocessed"),
  sample("mistakes.c", mistakes, "tree"),
];
