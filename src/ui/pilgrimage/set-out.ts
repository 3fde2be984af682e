import type { Road } from "../../sim/types/index.ts";
import { confirm } from "../parts/confirm.ts";
import { placeName } from "../place-name.ts";
import type { PilgrimagePart } from "./pilgrimage-part.ts";

/** Begins a Pilgrimage by the top screen's `begin` action. If one is under way, it asks first. */
export async function setOut(part: PilgrimagePart, road: Road): Promise<void> {
  const { pilgrimage, shell } = part;
  const asker = shell.flow.top.peek();
  await pilgrimage.refresh();
  const run = pilgrimage.underWay.peek();
  if (run) {
    const agreed = await confirm(part, {
      heading: part.say("pilgrimage-replace"),
      text: part.say("pilgrimage-replace.text", { place: placeName(shell.text, run) }),
      yes: part.say("pilgrimage-replace.yes"),
    });
    if (!agreed) return;
  }
  if (shell.flow.top.peek() !== asker) return;
  await shell.flow.act("begin", road);
  pilgrimage.picked.value = null;
  if (pilgrimage.offered.peek() === road) pilgrimage.offered.value = null;
}
