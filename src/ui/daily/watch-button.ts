import { html, nothing, type TemplateResult } from "lit";
import type { Entrant } from "../../sim/types/index.ts";
import type { DailyController } from "./controller.ts";
import type { DailyPart } from "./daily-part.ts";

/** Only for a run whose link holds choices that these rules can replay. */
export function watchButton(
  part: DailyPart,
  daily: DailyController,
  entrant: Entrant,
): TemplateResult | typeof nothing {
  if (!daily.canWatch(entrant)) return nothing;
  const { flow, notices } = part.shell;
  const watch = (): unknown =>
    daily.watch(entrant) ? flow.act("play") : notices.toast({ text: "daily-no-replay" });
  return html`<button class="button" @click=${watch}>${part.say("daily-watch")}</button>`;
}
