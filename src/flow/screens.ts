export const EFFECTS = [
  "transition_screen",
  "new_game",
  "offer_walkers",
  "new_game_as",
  "load_state",
  "continue",
  "take_over",
  "play_mode",
  "play_pilgrimage",
  "save_state",
  "reset_world",
  "start_practice",
  "make_warden",
  "leave_maker",
  "show_result",
  "show_toast",
  "quit_app",
] as const;

export type EffectName = (typeof EFFECTS)[number];

export const CONDITIONS = [
  "has_save",
  "can_continue",
  "has_free_slot",
  "can_install",
  "has_slot",
  "has_map",
  "has_ways",
  "is_drill",
  "is_trial",
] as const;

export interface Effect {
  readonly effect: EffectName;
  /** For `transition_screen`: a screen's id, or `@previous`. For `offer_walkers`: the screen that offers them. */
  readonly to?: string;
  /** For `play_mode`: a mode that is saved apart. Its run is resumed if under way, and otherwise begun. */
  readonly mode?: string;
  /** For `new_game` and `play_mode`: who sets out. The first Walker by default. */
  readonly walker?: string;
  /** For `show_toast`: a message id. */
  readonly text?: string;
  /** The name of a condition, read as the sequence starts. With `!` before it, its opposite. */
  readonly if?: string;
}

export type Sequence = readonly Effect[];

export type MenuElement =
  | { readonly type: "label"; readonly text: string; readonly shown_if?: string }
  | { readonly type: "settings_renderer" }
  | {
      readonly type: "button";
      readonly text: string;
      /** On the title: a message id, for the line that says what a way to play is. */
      readonly about?: string;
      readonly enabled_if?: string;
      readonly shown_if?: string;
      readonly on_click: Sequence;
    };

export interface Screen {
  readonly id: string;
  /** The custom element's tag, which is also its file's name in `ui/screens/`. */
  readonly component: string;
  readonly modal?: boolean;
  /** Whether the game's clock stops while this screen is in the stack. True by default. */
  readonly freeze_world?: boolean;
  readonly music?: string;
  /** The folder of the page that starts on it, such as `demo`. */
  readonly page?: string;
  /** No sequence leads to it: the app shows it when something has gone wrong. */
  readonly opened_by_app?: boolean;
  /** For a plain menu: a message id. */
  readonly heading?: string;
  readonly elements?: readonly MenuElement[];
  readonly actions?: Readonly<Record<string, Sequence>>;
}

interface GlobalInput {
  readonly action: string;
  readonly if_screen: string;
  readonly on_press: Sequence;
}

export interface FlowConfig {
  readonly starting_screen: string;
  /** Where `show_result` leads, by the kind of mode. A mode that is not named takes `default`. */
  readonly results: Readonly<Record<string, string> & { default: string }>;
  readonly screens: readonly Screen[];
  readonly global_inputs: readonly GlobalInput[];
}
