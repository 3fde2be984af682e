import { effect } from "@preact/signals-core";

/** Resolves once a test of signals holds. It does so in a new task, so that the change is drawn first. */
export function until(holds: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    effect(function look(this: { dispose(): void }) {
      if (!holds()) return;
      this.dispose();
      setTimeout(resolve);
    });
  });
}
