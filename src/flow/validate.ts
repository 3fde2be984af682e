import { type Sequence, EFFECTS, type Screen, type FlowConfig } from "./screens.ts";

/** The names that exist outside `screens.json`. */
export interface Known {
  readonly components: readonly string[];
  readonly conditions: readonly string[];
  readonly messages: readonly string[];
  /** The modes that are saved apart. */
  readonly modes: readonly string[];
  readonly walkers: readonly string[];
}

function sequencesOf(config: FlowConfig, screen: Screen): [name: string, sequence: Sequence][] {
  const buttons = (screen.elements ?? []).filter((element) => element.type === "button");
  const inputs = config.global_inputs.filter((input) => input.if_screen === screen.id);
  return [
    ...Object.entries(screen.actions ?? {}),
    ...buttons.map(({ text, on_click }): [string, Sequence] => [text, on_click]),
    ...inputs.map(({ action, on_press }): [string, Sequence] => [action, on_press]),
  ];
}

function targetsOf(config: FlowConfig, screen: Screen): string[] {
  const effects = sequencesOf(config, screen).flatMap(([, sequence]) => sequence);
  return effects.flatMap(({ effect, to = "" }) => {
    if (effect === "show_result") return Object.values(config.results);
    return effect === "transition_screen" || effect === "offer_walkers" ? [to] : [];
  });
}

function unknown(
  kind: string,
  names: readonly (string | undefined)[],
  known: readonly string[],
): string[] {
  const strangers = names.filter((name) => name !== undefined && !known.includes(name));
  return strangers.map((name) => `unknown ${kind} "${name}"`);
}

function faultsOfSequence(name: string, sequence: Sequence): string[] {
  if (sequence.length === 0) return [`"${name}" does nothing`];
  const quitsEarly = sequence.slice(0, -1).some(({ effect }) => effect === "quit_app");
  return quitsEarly ? [`"${name}" has an effect after quit_app`] : [];
}

function faultsOfScreen(config: FlowConfig, screen: Screen, known: Known): string[] {
  const sequences = sequencesOf(config, screen);
  const effects = sequences.flatMap(([, sequence]) => sequence);
  const worded = (screen.elements ?? []).filter((element) => element.type !== "settings_renderer");
  const messages = [
    screen.heading,
    ...worded.flatMap((it) => [it.text, it.type === "button" ? it.about : undefined]),
    ...effects.filter(({ effect }) => effect === "show_toast").map(({ text = "" }) => text),
  ];
  const conditions = [
    ...effects.map((effect) => effect.if),
    ...worded.flatMap((it) => [it.shown_if, it.type === "button" ? it.enabled_if : undefined]),
  ].map((condition) => condition?.replace(/^!/, ""));
  const modes = effects.filter(({ effect }) => effect === "play_mode").map(({ mode = "" }) => mode);
  const targets = targetsOf(config, screen);
  const ids = config.screens.map(({ id }) => id);
  return [
    ...unknown("component", [screen.component], known.components),
    ...unknown(
      "effect",
      effects.map(({ effect }) => effect),
      EFFECTS,
    ),
    ...unknown("target", targets, screen.modal ? [...ids, "@previous"] : ids),
    ...unknown("mode", modes, known.modes),
    ...unknown(
      "walker",
      effects.map(({ walker }) => walker),
      known.walkers,
    ),
    ...unknown("string", messages, known.messages),
    ...unknown("condition", conditions, known.conditions),
    ...sequences.flatMap(([name, sequence]) => faultsOfSequence(name, sequence)),
    ...(ids.indexOf(screen.id) === ids.lastIndexOf(screen.id) ? [] : ["is declared twice"]),
    ...(targets.some((target) => target !== screen.id) ? [] : ["can't be left"]),
  ];
}

function reachable(config: FlowConfig): Set<Screen> {
  const { screens, starting_screen } = config;
  const reached = new Set(
    screens.filter(
      ({ id, page, opened_by_app }) => id === starting_screen || page || opened_by_app,
    ),
  );
  // A set's loop also visits what is added during it.
  for (const screen of reached) {
    const targets = targetsOf(config, screen);
    for (const next of screens.filter(({ id }) => targets.includes(id))) reached.add(next);
  }
  return reached;
}

/** All that is wrong with `screens.json`, a line for each fault. */
export function faultsOf(config: FlowConfig, known: Known): string[] {
  const named = [config.starting_screen, ...config.global_inputs.map((input) => input.if_screen)];
  const reached = reachable(config);
  return [
    ...unknown(
      "screen",
      named,
      config.screens.map(({ id }) => id),
    ),
    ...config.screens.flatMap((screen) =>
      [
        ...faultsOfScreen(config, screen, known),
        ...(reached.has(screen) ? [] : ["can't be reached"]),
      ].map((fault) => `${screen.id}: ${fault}`),
    ),
  ];
}
