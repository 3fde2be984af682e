import { mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "vite";

const HEAD = `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0">`;

const ONE_BUTTON = `${HEAD}<button>Play</button><script>
document.querySelector("button").onclick = () => {};
document.documentElement.dataset.screen = "title";
</script>`;

const BARE_PIXI = `
import { Application, Sprite, Texture } from "pixi.js";
const app = new Application();
app.init({ resizeTo: window, resolution: devicePixelRatio, autoDensity: true }).then(() => {
  document.body.append(app.canvas);
  const sprites = Array.from({ length: 300 }, () => app.stage.addChild(new Sprite(Texture.WHITE)));
  for (const sprite of sprites) sprite.setSize(24), (sprite.alpha = 0.5);
  app.ticker.add(({ lastTime }) =>
    sprites.forEach((sprite, i) =>
      sprite.position.set(195 + 180 * Math.sin(i + lastTime / 900), 422 + 400 * Math.cos(i * 3 + lastTime / 700)),
    ),
  );
  app.render();
  document.documentElement.dataset.stage = "ready";
});`;

/** Builds `button.html` and `pixi.html`, against which times are compared, and gives their folder. */
export async function buildBaselines(): Promise<string> {
  const root = mkdtempSync(join(tmpdir(), "wardenroad-baselines-"));
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  writeFileSync(join(root, "pixi.js"), BARE_PIXI);
  writeFileSync(join(root, "pixi.html"), `${HEAD}<script type="module" src="./pixi.js"></script>`);
  await build({
    root,
    configFile: false,
    logLevel: "error",
    build: { rolldownOptions: { input: join(root, "pixi.html") } },
  });
  writeFileSync(join(root, "dist/button.html"), ONE_BUTTON);
  return join(root, "dist");
}
