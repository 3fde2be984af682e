// The parts that the duel's screen needs only when it has no Warden to show.

import "../parts/link-field.ts";
import "../parts/screen-dialog.ts";
