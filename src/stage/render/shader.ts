import { Buffer, BufferUsage, Geometry, GlProgram, Shader, UniformGroup } from "pixi.js";
import { CORNER, MOST_QUADS } from "./batcher.ts";

// How the GPU reads and draws `Batcher`.

/**
 * A tint's bytes lie in memory as blue, green, red. Light that covers nothing adds itself. Washing
 * each picture comes to the same as washing the whole frame, and fills no more pixels.
 */
const VERTEX = `
attribute vec2 aPosition, aOnPage, aPage;
attribute vec4 aColour;
uniform vec4 uView, uWash;
varying vec3 vOnPage, vWash;
varying vec4 vColour;
void main() {
  gl_Position = vec4(aPosition * uView.xy + uView.zw, 0., 1.);
  vOnPage = vec3(aOnPage, aPage.x);
  vColour = vec4(aColour.bgr, 1. - aPage.y) * aColour.a;
  vColour.rgb *= 1. - uWash.a;
  vWash = uWash.rgb * uWash.a * vColour.a;
}`;

/** A shader may name a texture only by a constant, so each page has a branch. */
function fragmentFor(slots: readonly number[]): string {
  const branches = slots.map(
    (slot) => `if (vOnPage.z < ${slot}.5) texel = texture2D(uPages[${slot}], vOnPage.xy);`,
  );
  return `
uniform sampler2D uPages[${slots.length}];
varying vec3 vOnPage, vWash;
varying vec4 vColour;
void main() {
  vec4 texel;
  ${branches.join(" else ")}
  gl_FragColor = texel * vColour + vec4(vWash * texel.a, 0.);
}`;
}

/** `view` turns a position into the GPU's own, by a scale for x and y and then a shift. `wash` is red, green, blue and alpha. */
export function quadShader(pages: number, view: Float32Array, wash: Float32Array): Shader {
  const slots = Array.from({ length: pages }, (_, slot) => slot);
  const glProgram = new GlProgram({
    vertex: VERTEX,
    fragment: fragmentFor(slots),
    preferredFragmentPrecision: "highp",
  });
  const aim = new UniformGroup({
    uView: { value: view, type: "vec4<f32>" },
    uWash: { value: wash, type: "vec4<f32>" },
  });
  const samplers = new UniformGroup(
    { uPages: { value: new Int32Array(slots), type: "i32", size: pages } },
    { isStatic: true },
  );
  return new Shader({ glProgram, resources: { aim, samplers } });
}

const TRIANGLES = [0, 1, 2, 2, 1, 3];

export function quadGeometry(buffer: Buffer): Geometry {
  const indices = new Uint16Array(6 * MOST_QUADS);
  for (let at = 0; at < indices.length; at++)
    indices[at] = 4 * Math.floor(at / 6) + (TRIANGLES[at % 6] ?? 0);
  const stride = 4 * CORNER;
  return new Geometry({
    attributes: {
      aPosition: { buffer, stride, offset: 0, format: "float32x2" },
      aOnPage: { buffer, stride, offset: 8, format: "float32x2" },
      aColour: { buffer, stride, offset: 16, format: "unorm8x4" },
      aPage: { buffer, stride, offset: 20, format: "uint16x2" },
    },
    indexBuffer: new Buffer({ data: indices, usage: BufferUsage.INDEX | BufferUsage.STATIC }),
  });
}
