import { Buffer, BufferUsage, Geometry, GlProgram, Shader, UniformGroup } from "pixi.js";
import { VERTEX_SIZE, MOST_QUADS } from "./batcher.ts";

// The shader and the vertex layout that draw what `Batcher` has gathered.

/**
 * A tint's bytes lie in memory as blue, green, red, hence `.bgr`. Colours are premultiplied, so an
 * alpha of 0 makes a quad additive, with no change of blend mode. The veil is mixed into the quads
 * under it, and the wash into all. Each looks the same as one more quad, and fills no extra pixels.
 */
const VERTEX_SHADER = `
attribute vec2 aPosition, aOnPage;
attribute vec4 aColour, aPage;
uniform vec4 uProjection, uVeil, uWash;
varying vec3 vOnPage, vWash;
varying vec4 vColour;
void main() {
  gl_Position = vec4(aPosition * uProjection.xy + uProjection.zw, 0., 1.);
  vOnPage = vec3(aOnPage, aPage.x);
  vColour = vec4(aColour.bgr, 1. - aPage.y) * aColour.a;
  float veiled = uVeil.a * aPage.z;
  vColour.rgb *= (1. - veiled) * (1. - uWash.a);
  vWash = mix(uVeil.rgb * veiled, uWash.rgb, uWash.a) * vColour.a;
}`;

/** GLSL can index an array of samplers only by a constant, so each page has its own branch. */
function fragmentFor(units: readonly number[]): string {
  const branches = units.map(
    (unit) => `if (vOnPage.z < ${unit}.5) texel = texture2D(uPages[${unit}], vOnPage.xy);`,
  );
  return `
uniform sampler2D uPages[${units.length}];
varying vec3 vOnPage, vWash;
varying vec4 vColour;
void main() {
  vec4 texel;
  ${branches.join(" else ")}
  gl_FragColor = texel * vColour + vec4(vWash * texel.a, 0.);
}`;
}

/**
 * The caller keeps the arrays up to date. `projection` maps CSS pixels to clip space, as a scale
 * for x and y and then an offset. `veil` and `wash` are red, green, blue and alpha.
 */
export function quadShader(
  pages: number,
  projection: Float32Array,
  veil: Float32Array,
  wash: Float32Array,
): Shader {
  const units = Array.from({ length: pages }, (_, unit) => unit);
  const glProgram = new GlProgram({
    vertex: VERTEX_SHADER,
    fragment: fragmentFor(units),
    preferredFragmentPrecision: "highp",
  });
  const pass = new UniformGroup({
    uProjection: { value: projection, type: "vec4<f32>" },
    uVeil: { value: veil, type: "vec4<f32>" },
    uWash: { value: wash, type: "vec4<f32>" },
  });
  const samplers = new UniformGroup(
    { uPages: { value: new Int32Array(units), type: "i32", size: pages } },
    { isStatic: true },
  );
  return new Shader({ glProgram, resources: { pass, samplers } });
}

const TRIANGLES = [0, 1, 2, 2, 1, 3];

export function quadGeometry(buffer: Buffer): Geometry {
  const indices = new Uint16Array(6 * MOST_QUADS);
  for (let at = 0; at < indices.length; at++)
    indices[at] = 4 * Math.floor(at / 6) + (TRIANGLES[at % 6] ?? 0);
  const stride = 4 * VERTEX_SIZE;
  return new Geometry({
    attributes: {
      aPosition: { buffer, stride, offset: 0, format: "float32x2" },
      aOnPage: { buffer, stride, offset: 8, format: "float32x2" },
      aColour: { buffer, stride, offset: 16, format: "unorm8x4" },
      aPage: { buffer, stride, offset: 20, format: "uint8x4" },
    },
    indexBuffer: new Buffer({ data: indices, usage: BufferUsage.INDEX | BufferUsage.STATIC }),
  });
}
