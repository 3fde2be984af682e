import { basename } from "node:path";
import type { Plugin } from "vite";

/** Modules that Pixi loads for their side effects: input, accessibility, asset loading and sprite sheets. */
const UNUSED = [
  "environment-browser/browserAll",
  "environment-webworker/webworkerAll",
  "spritesheet/init",
];

/** Classes that Pixi's renderers import whether or not a scene needs them. The stage draws only sprites. */
const IDLE = [
  "scene/graphics/gl/GlGraphicsAdaptor",
  "scene/graphics/canvas/CanvasGraphicsAdaptor",
  "scene/mesh/gl/GlMeshAdaptor",
  "scene/particle-container/shared/ParticleBuffer",
  "rendering/mask/alpha/AlphaMask",
  "rendering/mask/alpha/AlphaMaskPipe",
  "rendering/mask/stencil/StencilMask",
  "rendering/mask/stencil/StencilMaskPipe",
  "rendering/mask/stencil/CanvasStencilMaskPipe",
  "rendering/renderers/gl/GlBackBufferSystem",
  "rendering/renderers/gpu/GpuUboSystem",
  "rendering/renderers/gpu/shader/GpuProgram",
  "rendering/renderers/shared/extract/ExtractSystem",
  "rendering/renderers/shared/extract/GenerateTextureSystem",
  "rendering/renderers/shared/startup/HelloSystem",
  "rendering/renderers/shared/texture/sources/VideoSource",
];

/** Builds Pixi without the parts that the stage never runs. To use one, take it off its list. */
export function leanPixi(): Plugin {
  const unmet = new Set([...UNUSED, ...IDLE]);
  return {
    name: "lean-pixi",
    apply: "build",
    enforce: "pre",
    load(id) {
      const path = /pixi\.js\/lib\/(.*)\.mjs$/.exec(id)?.[1] ?? "";
      unmet.delete(path);
      if (UNUSED.includes(path)) return "";
      if (!IDLE.includes(path)) return null;
      // An extension of no type registers nowhere, and a shader with no WebGPU program is for WebGL alone.
      return `export class ${basename(path)} { static extension = { type: [] }; static from() {} }`;
    },
    buildEnd(error) {
      if (!error && unmet.size > 0) this.error(`Pixi no longer has ${[...unmet].join(", ")}.`);
    },
  };
}
