import type { Container, Sprite, WebGLRenderer } from "pixi.js";

interface Probes {
  frames: number;
  mostDrawCalls: number;
  /** Milliseconds of the longest script that ran while a blow was coming. */
  longestScript: number;
  screensFilled(): number;
  textureBytes(): number;
}

declare global {
  const probes: Probes;
}

/** Runs in the page before its own scripts, so it may use nothing from outside itself. */
export function installProbes(): void {
  let renderer: WebGLRenderer;
  let drawCalls = 0;

  /** The area of the screen that each sprite covers, clear parts included, as the GPU must fill them all. */
  function filled(node: Container): number {
    if (!node.visible || !node.renderable || node.groupAlpha === 0) return 0;
    let area = node.children.reduce((sum, child) => sum + filled(child), 0);
    if ("texture" in node) {
      const { a, b, c, d } = node.worldTransform;
      const { bounds } = node as Sprite;
      const { minX, minY, maxX, maxY, width, height } = node.getBounds();
      const across = Math.min(maxX, renderer.screen.width) - Math.max(minX, 0);
      const down = Math.min(maxY, renderer.screen.height) - Math.max(minY, 0);
      const inView = across > 0 && down > 0 ? (across * down) / (width * height) : 0;
      area += Math.abs(a * d - b * c) * bounds.width * bounds.height * inView;
    }
    return area;
  }

  const probes: Probes = {
    frames: 0,
    mostDrawCalls: 0,
    longestScript: 0,
    screensFilled: () =>
      filled(renderer.lastObjectRendered) / (renderer.screen.width * renderer.screen.height),
    textureBytes: () =>
      renderer.texture.managedTextures.reduce(
        (sum, it) => sum + (it ? 4 * it.pixelWidth * it.pixelHeight : 0),
        0,
      ),
  };

  for (const method of ["drawElements", "drawArrays"] as const) {
    WebGL2RenderingContext.prototype[method] = new Proxy<never>(
      WebGL2RenderingContext.prototype[method] as never,
      {
        apply: (draw, context, given) => (drawCalls++, Reflect.apply(draw, context, given)),
      },
    );
  }
  const afterFrame = {
    postrender() {
      probes.frames++;
      probes.mostDrawCalls = Math.max(probes.mostDrawCalls, drawCalls);
      drawCalls = 0;
    },
  };
  Object.assign(window, {
    probes,
    // Pixi's own hook for developer tools.
    __PIXI_RENDERER_INIT__(made: WebGLRenderer) {
      if (made.name === "webgl") (renderer = made).runners.postrender.add(afterFrame);
    },
  });
}
