import { Container, Sprite, type Texture } from "pixi.js";

/** A layer that is drawn afresh each frame, from sprites that are kept and used again. */
export class Sheet {
  readonly view = new Container();
  readonly #sprites: Sprite[] = [];
  #used = 0;

  constructor(blend: "normal" | "add" = "normal") {
    this.view.blendMode = blend;
  }

  put(
    texture: Texture,
    x: number,
    y: number,
    across: number,
    down: number,
    tint: number,
    alpha = 1,
    turn = 0,
  ): void {
    if (alpha < 0.01) return;
    const index = this.#used++;
    const sprite = (this.#sprites[index] ??= this.view.addChild(new Sprite()));
    if (sprite.texture !== texture) {
      sprite.texture = texture;
      sprite.anchor.set(texture.defaultAnchor?.x, texture.defaultAnchor?.y);
    }
    sprite.tint = tint;
    sprite.position.set(x, y);
    sprite.scale.set(across, down);
    sprite.rotation = turn;
    sprite.alpha = Math.min(1, alpha);
    sprite.visible = true;
  }

  /** Lets go of every sprite, before their textures are destroyed. */
  clear(): void {
    for (const sprite of this.#sprites.splice(0)) sprite.destroy();
    this.#used = 0;
  }

  /** Ends the frame: whatever was not put again disappears. */
  end(): void {
    for (let index = this.#used; index < this.#sprites.length; index++) {
      const sprite = this.#sprites[index];
      if (sprite) sprite.visible = false;
    }
    this.#used = 0;
  }
}
