maker-leave = Leave your Warden
maker-strike = Tap to strike
    .beckon = Tap

## Tapping its rhythms

maker-prompt =
    { $move ->
        [1] Tap out your first attack: up to four blows.
        [2] Now your second. Try a held blow, a feint or a beam.
       *[3] And your third. Make it one they’ll hate.
    }
    .untimed = Attack { $move } of 3: choose up to four blows, at your own pace.
    .ready = “{ $name }”. Keep it, try another, or tap your own.
    .done = All three are snapped to what is fair. Name it, or pick one to tap again.
maker-moves = Your three attacks
maker-blow = Blows
    .plain = Plain
    .held = Held
    .feint = Feint
    .beam = Beam
maker-ready = Ready-made
    .is = { $name } ({ $blows })
maker-next = Name it

## Naming and sending it

maker-pick =
    .given = Name
    .epithet = Title
    .greeting = Greeting
    .land = The land it keeps
maker-shuffle = Shuffle
maker-greeting = “{ $greeting }”
maker-mark = Your mark: { $mark }
    .none = Send it now, or fight it first to set the mark to beat.
maker-to-rhythms = Back to its attacks
maker-try = Fight it first
maker-send = Send
