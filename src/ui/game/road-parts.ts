// The parts of the game screen that a run with no road, such as a duel, does without.

import "./road/arrival-card.ts";
import "./road/lane-cards.ts";
import "./road/road-bar.ts";
import "./stops/boon-fusion.ts";
import "./stops/boon-stop.ts";
