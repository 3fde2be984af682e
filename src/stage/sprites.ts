import { type Container, Sprite, type Texture } from "pixi.js";

export function addSprite(parent: Container, texture: Texture, tint = 0xffffff, alpha = 1): Sprite {
  return parent.addChild(new Sprite({ texture, tint, alpha }));
}

export function addSprites(count: number, ...each: Parameters<typeof addSprite>): Sprite[] {
  return Array.from({ length: count }, () => addSprite(...each));
}

export function put(part: Container, x: number, y: number, across: number, down = across): void {
  part.position.set(x, y);
  part.scale.set(across, down);
}
