settings-sound = Sound
settings-display = Display
settings-play = Play
settings-more = More
settings-reset = Reset settings
    .question = Reset every setting?
    .warning = Sound, display, assists and keys go back to how they began. Your journeys are not touched.
    .yes = Reset
setting-music = Music
    .figure = { $value }%
setting-effects = Effects
    .figure = { $value }%
setting-vibration = Vibration
setting-language = Language
option-language-auto = Auto
setting-textSize = Text size
option-textSize-100 = Normal
option-textSize-115 = Large
option-textSize-130 = Largest
setting-graphics = Graphics
option-graphics-auto = Auto
option-graphics-balanced = Balanced
option-graphics-high = High
setting-motion = Motion
option-motion-auto = Auto
option-motion-reduced = Reduced
option-motion-full = Full
setting-flashes = Flashes
setting-speed = Game speed
    .hint = It never hurries a parry.
option-speed-1 = 1×
option-speed-2 = 2×
option-speed-3 = 3×
setting-autoEquip = Auto-equip
    .hint = Wear better gear as soon as it drops.
setting-parryAssist = Parry assist
    .hint = { $value ->
        [wide] Parry windows are 50% wider.
        [wider] Parry windows are twice as wide.
        [untimed] Every blow is Guarded, and you choose a few Perfects in each fight.
       *[off] Assists cost you no reward.
    }
option-parryAssist-off = Off
option-parryAssist-wide = ×1.5
option-parryAssist-wider = ×2
option-parryAssist-untimed = No timing
setting-learnsLag = Automatic timing
    .hint = { $lag ->
        [0] Learns from your parries how late this device is. No lag found so far.
       *[other] Learns from your parries how late this device is: { $lag } ms so far.
    }
setting-timingOffset = Timing offset
    .figure = { $value } ms
    .hint = Raise it if your parries come out late. A value set by hand turns automatic timing off.
setting-earLag = Sound delay
    .figure = { $value } ms
    .hint = For Bluetooth: it plays the parry’s ticks earlier. Put it back to 0 for the speaker.
setting-keys = Key bindings

calibration-heading = Calibrate timing
calibration-eye = By eye
    .help = Tap eight times, each just as the ring closes on the circle.
    .done = Done. Your timing offset is now { $value } ms, in place of automatic timing.
calibration-ear = By ear
    .help = For Bluetooth. You will hear two ticks and a chime, over and over. Tap on the chime, eight times.
    .done = { $value ->
        [0] Done. Your sound is on time.
       *[other] Done. You hear the beat { $value } ms late, and the parry’s ticks now allow for it.
    }
calibration-start = Start
calibration-tap = Tap
calibration-muted = Effects are at 0%. Turn them up in Settings to hear the beat.
calibration-refused =
    .mashed = Too many taps, so nothing was changed. Tap just once on each beat.
    .uneven = Those taps were uneven, so nothing was changed. Try again.
    .offBeat = Those taps were far from the beat, so nothing was changed. Try again.

keys-help = Choose an action, then press its new key. The arrows, Enter and Esc always work.
keys-listening = Press a key
keys-restore = Default keys
keys-swap = Swap keys
    .question = { $key } is already in use
    .outcome = It is the key for “{ $holder }”. If you swap, “{ $action }” takes { $key }, and “{ $holder }” takes { $freed }.
keys-numbered = Action { $number }
binding-parry = Parry
binding-left = Left lane
binding-ahead = Middle lane
binding-right = Right lane
binding-supply = Supplies
binding-flee = Flee
binding-target = Next target
binding-confirm = Go on
binding-map = World map
binding-bag = Bag
binding-build = Your build
binding-log = Fight log

readout-heading = This device
readout-copy = Copy these details
readout-frames = Frame rate
    .value = { $rate } a second
    .none = Not measured yet
readout-graphics = Graphics level
    .high = High, { $renderer }
    .balanced = Balanced, { $renderer }
    .low = Low, { $renderer }
    .lowest = Lowest, { $renderer }
readout-lag = Learnt lag
    .value = { $lag } ms, from { $presses ->
        [one] one press
       *[other] { $presses } presses
    }
    .unused = { $learnt }. In use: { $offset } ms, set by hand
readout-storage = Storage
    .kept = Protected
    .clearable = Working, but the browser may clear it
    .failing = Not saving
readout-sound = Sound
    .on = On, with { $latency } ms of reported delay
    .off = Not started
