interface Probes {
  frames: number;
  mostDrawCalls: number;
  /** Milliseconds of the longest script that ran while a blow was coming. */
  longestScript: number;
  /** While this is a list, each frame adds the screens' worth of pixels that it filled. */
  fills: number[] | null;
  /** Drops each draw call once it is counted. Without a GPU, filling its pixels takes most of a frame. */
  dry: boolean;
  textureBytes(): number;
}

declare global {
  const probes: Probes;
}

type Corner = readonly [x: number, y: number];

/** Runs in the page before its own scripts, so it may use nothing from outside itself. */
export function installProbes(): void {
  const textureSizes = new Map<WebGLTexture | null, number>();
  let [drawCalls, filled] = [0, 0];

  /** The part of a shape that is within 1 of the middle along one axis, on one side. */
  function clipped(shape: Corner[], axis: 0 | 1, side: number): Corner[] {
    return shape.flatMap((to, index): Corner[] => {
      const from = shape.at(index - 1) ?? to;
      const [wasOut, isOut] = [side * from[axis] - 1, side * to[axis] - 1];
      const share = wasOut / (wasOut - isOut);
      const crossing: Corner = [
        from[0] + (to[0] - from[0]) * share,
        from[1] + (to[1] - from[1]) * share,
      ];
      return [...(wasOut > 0 === isOut > 0 ? [] : [crossing]), ...(isOut > 0 ? [] : [to])];
    });
  }

  /** The share of the viewport that a triangle covers. */
  function coverOf(triangle: Corner[]): number {
    const shape = clipped(clipped(clipped(clipped(triangle, 0, 1), 0, -1), 1, 1), 1, -1);
    const twice = shape.reduce((sum, [x, y], index) => {
      const [u = 0, v = 0] = shape.at(index - 1) ?? [];
      return sum + u * y - x * v;
    }, 0);
    return Math.abs(twice) / 8;
  }

  /** Reads back the triangles that a call drew, and gives their pixels, clear ones included. */
  function pixelsOf(gl: WebGL2RenderingContext, count: number, offset: number): number {
    const program = gl.getParameter(gl.CURRENT_PROGRAM);
    const view = gl.getUniform(program, gl.getUniformLocation(program, "uProjection") as object);
    const position = gl.getAttribLocation(program, "aPosition");
    const stride = gl.getVertexAttrib(position, gl.VERTEX_ATTRIB_ARRAY_STRIDE) / 4;
    const indices = new Uint16Array(count);
    gl.getBufferSubData(gl.ELEMENT_ARRAY_BUFFER, offset, indices);
    const corners = new Float32Array(stride * (1 + Math.max(...indices)));
    const buffer = gl.getVertexAttrib(position, gl.VERTEX_ATTRIB_ARRAY_BUFFER_BINDING);
    gl.bindBuffer(gl.COPY_READ_BUFFER, buffer);
    gl.getBufferSubData(gl.COPY_READ_BUFFER, 0, corners);
    const cornerAt = (index: number): Corner => [
      (corners[index * stride] ?? NaN) * view[0] + view[2],
      (corners[index * stride + 1] ?? NaN) * view[1] + view[3],
    ];
    let cover = 0;
    for (let at = 0; at < count; at += 3)
      cover += coverOf([...indices.subarray(at, at + 3)].map(cornerAt));
    const [, , width, height] = gl.getParameter(gl.VIEWPORT);
    return cover * width * height;
  }

  const probes: Probes = {
    frames: 0,
    mostDrawCalls: 0,
    longestScript: 0,
    fills: null,
    dry: false,
    textureBytes: () => [...textureSizes.values()].reduce((sum, bytes) => sum + bytes, 0),
  };

  function endFrame({ width, height }: { width: number; height: number }): void {
    probes.frames++;
    probes.mostDrawCalls = Math.max(probes.mostDrawCalls, drawCalls);
    probes.fills?.push(filled / (width * height));
    drawCalls = filled = 0;
  }

  const { drawElements, texImage2D, deleteTexture } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElements = function (mode, count, type, offset) {
    if (drawCalls++ === 0) queueMicrotask(() => endFrame(this.canvas));
    if (probes.fills) filled += pixelsOf(this, count, offset);
    if (!probes.dry) drawElements.call(this, mode, count, type, offset);
  };
  WebGL2RenderingContext.prototype.texImage2D = function (...given: unknown[]) {
    // In WebGL 2 Pixi always uses the form that gives a width and a height.
    const [, , , width, height] = given;
    textureSizes.set(
      this.getParameter(this.TEXTURE_BINDING_2D),
      4 * Number(width) * Number(height),
    );
    Reflect.apply(texImage2D, this, given);
  };
  WebGL2RenderingContext.prototype.deleteTexture = function (texture) {
    textureSizes.delete(texture);
    deleteTexture.call(this, texture);
  };
  Object.assign(window, { probes });
}
