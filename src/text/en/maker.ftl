maker-leave = Leave your Warden
maker-strike = Strike

## Tapping its rhythms

maker-prompt =
    { $move ->
        [1] Tap anywhere to strike. Up to four blows make your first attack.
        [2] Now your second. Try a held blow, a feint or a beam.
       *[3] And your third. Make it one they’ll hate.
    }
    .untimed = Attack { $move } of 3: choose up to four blows, at your own pace.
    .done = Three attacks, snapped to what is fair. Pick one to tap it again.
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
maker-to-rhythms = Back to its attacks
maker-try = Fight it first
maker-send = Send
