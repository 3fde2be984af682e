/** Width and height in points, and the pixel ratio. */
export type LaunchScreen = readonly [number, number, number];

/** iOS shows a launch image only if it fits the screen exactly. These are the iPhones that run iOS 16 or later. */
export const LAUNCH_SCREENS: readonly LaunchScreen[] = [
  [375, 667, 2],
  [414, 896, 2],
  [375, 812, 3],
  [390, 844, 3],
  [393, 852, 3],
  [402, 874, 3],
  [414, 736, 3],
  [414, 896, 3],
  [420, 912, 3],
  [428, 926, 3],
  [430, 932, 3],
  [440, 956, 3],
];

export function launchImage([width, height, ratio]: LaunchScreen): string {
  return `launch/${width * ratio}x${height * ratio}.png`;
}
