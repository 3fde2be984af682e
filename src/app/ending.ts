import type { EndingCast, EndingStage } from "../play/ending.ts";
import { EndingScene } from "../stage/story/ending/ending-scene.ts";
import type { App } from "./app.ts";

/** Paints the ending, and puts it on the stage with its first shot. */
export async function openEnding(app: App, cast: EndingCast): Promise<EndingStage> {
  const { clock } = app;
  const [stage, sound, content] = await Promise.all([app.stage(), app.sound(), app.content()]);
  const scene = await EndingScene.paint(content, cast);
  let leaveStage: (() => void) | undefined;
  let stopWaiting: (() => void) | undefined;
  const begin = (shots: readonly string[]): void => {
    leaveStage ??= stage.host(scene);
    stopWaiting?.();
    void sound.score(shots.at(-1) ?? null);
  };
  return {
    hold(shots) {
      begin(shots);
      scene.hold(shots, clock.now());
    },
    play(shots, reading, done) {
      begin(shots);
      const end = clock.now() + Math.max(reading, scene.play(shots, clock.now()));
      stopWaiting = clock.onFrame(() => {
        if (clock.now() < end) return;
        stopWaiting?.();
        done();
      });
    },
    cover: (pixels) => (scene.covered = pixels),
    close() {
      stopWaiting?.();
      leaveStage?.();
      // The stage frees only what it has shown.
      if (scene.lands.length === 0) scene.destroy();
      void sound.score(null);
    },
  };
}
