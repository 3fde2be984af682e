import type { Screen } from "../flow/screens.ts";
import type { Text } from "../text/text.ts";
import "./screens/title-screen.ts";

/** The title comes with the page. Every other screen waits until it is asked for, as does the list of them. */
export async function loadScreen({ component }: Screen, text: Text): Promise<void> {
  const words =
    component === "title-screen"
      ? []
      : await (await import("./screen-files.ts")).defineScreen(component);
  await text.need(["common", ...words]);
}
