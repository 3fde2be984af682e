/** The window, and the part of it that no control covers, in CSS pixels. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  /** The clear part runs from x = 0 to `right`, and from y = `top` to `bottom`. */
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** The line that fighters stand on. */
  readonly ground: number;
  /** Graphics on High, which affords more particles. */
  readonly rich: boolean;
}
