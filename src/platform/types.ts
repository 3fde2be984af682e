// What the screens may know of the device. The rest of this layer is closed to them.

export type Direction = "up" | "down" | "left" | "right";

/** How the game can be installed from here. Null where it already is, or was opened from a file. */
export type InstallRoute = "prompt" | "ios" | "otherApp" | "menu" | null;
