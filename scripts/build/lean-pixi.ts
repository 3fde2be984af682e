import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Modules that Pixi loads for their side effects: input, accessibility, asset loading and sprite sheets. */
const UNUSED = [
  "environment-browser/browserAll",
  "environment-webworker/webworkerAll",
  "spritesheet/init",
];

/** Classes that Pixi's renderers import whether or not a scene needs them. The stage hands it only triangles. */
const IDLE = [
  "rendering/batcher/gl/GlBatchAdaptor",
  "rendering/batcher/shared/BatcherPipe",
  "rendering/mask/alpha/AlphaMask",
  "rendering/mask/alpha/AlphaMaskPipe",
  "rendering/mask/color/ColorMaskPipe",
  "rendering/mask/stencil/StencilMask",
  "rendering/mask/stencil/StencilMaskPipe",
  "rendering/renderers/gl/GlBackBufferSystem",
  "rendering/renderers/gl/GlStencilSystem",
  "rendering/renderers/gl/GlUboSystem",
  "rendering/renderers/gpu/GpuUboSystem",
  "rendering/renderers/gpu/shader/GpuProgram",
  "rendering/renderers/shared/blendModes/BlendModePipe",
  "rendering/renderers/shared/extract/ExtractSystem",
  "rendering/renderers/shared/extract/GenerateTextureSystem",
  "rendering/renderers/shared/renderTarget/GlobalUniformSystem",
  "rendering/renderers/shared/shader/UboSystem",
  "rendering/renderers/shared/startup/HelloSystem",
  "rendering/renderers/shared/texture/RenderableGCSystem",
  "rendering/renderers/shared/texture/TextureGCSystem",
  "rendering/renderers/shared/texture/sources/VideoSource",
  "scene/container/Container",
  "scene/container/CustomRenderPipe",
  "scene/container/RenderGroupPipe",
  "scene/container/RenderGroupSystem",
  "scene/graphics/gl/GlGraphicsAdaptor",
  "scene/mesh/gl/GlMeshAdaptor",
  "scene/particle-container/shared/ParticleBuffer",
  "scene/sprite/SpritePipe",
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
      const [, names = ""] = /^export {(.*)};/m.exec(readFileSync(id, "utf8")) ?? [];
      // An extension of no type registers nowhere, and a shader with no WebGPU program is for WebGL alone.
      return names
        .split(",")
        .map((name) => `export class ${name} { static extension = { type: [] }; static from() {} }`)
        .join("");
    },
    buildEnd(error) {
      if (!error && unmet.size > 0) this.error(`Pixi no longer has ${[...unmet].join(", ")}.`);
    },
  };
}
