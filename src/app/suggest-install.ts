import { effect } from "@preact/signals-core";
import type { Profile } from "../sim/types/index.ts";
import { markSeen } from "../ui/seen.ts";
import type { App } from "./app.ts";

const THIRD_LAUNCH = 3;

function occasionsDue({ statistics, launches, seen }: Profile): string[] {
  const occasions = [
    ...(statistics.wardens > 0 ? ["install-after-warden"] : []),
    ...(launches >= THIRD_LAUNCH ? ["install-third-launch"] : []),
  ];
  return occasions.filter((occasion) => !seen.includes(occasion));
}

/** Once after the first Warden and once on the third launch, and only on the title. */
export function suggestInstall(app: App): void {
  const { flow, install, notices, saves, text } = app;
  const offered = new Set<string>();
  effect(() => {
    if (flow.top.value?.id !== "title") return notices.dismiss("install-suggestion");
    const due = occasionsDue(saves.profile.value).filter((occasion) => !offered.has(occasion));
    if (due.length === 0 || !install.route.value) return;
    for (const occasion of due) offered.add(occasion);
    void text.need(["install"]).then(() => {
      if (flow.top.peek()?.id !== "title")
        return due.forEach((occasion) => offered.delete(occasion));
      const button = { text: "install-now", run: () => void flow.act("install") };
      notices.toast({ text: "install-suggestion", button });
      return markSeen(app, due);
    });
  });
}
