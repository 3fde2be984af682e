import type { Toast } from "../ui/notices.ts";
import type { App } from "./app.ts";

/** Shows a toast whose words are in `saving.ftl`. */
export async function toast(app: App, toast: Toast): Promise<void> {
  await app.text.need(["saving"]);
  app.notices.toast(toast);
}

/** A toast's button that opens a screen. */
export function buttonTo(app: App, screen: string, text: string): Toast["button"] {
  return { text, run: () => void app.flow.show(screen) };
}
