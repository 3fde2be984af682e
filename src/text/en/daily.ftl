daily-heading = Daily Road
daily-place = Land
daily-kit = Kit
daily-twist = Twist
daily-set-out = Set out
daily-resume = Carry on
daily-practise = Run it again
daily-race = Race the ghost
daily-watch = Watch
daily-rival = A friend’s run
daily-points = { $score ->
    [one] { $score } point
   *[other] { $score } points
}
daily-counted = Your first attempt scored { $score }.
daily-abandoned = You left your first attempt unfinished, so another is only practice.
daily-see-result = See result
daily-todays-road = Go to today’s road
daily-unfinished = Finish the road of { $date }
daily-abandon = Leave your other run?
    .text = Your run of { $date } isn’t finished. Setting out on this road ends it, and any later try at it is only practice.
    .yes = Leave it
daily-paste = Has a friend sent a run? Paste the link, or the whole message.
daily-open-link = Open
daily-link-broken = That link was cut short or altered, so its run can’t be read. Ask for it again. Meanwhile, here is today’s road.
daily-link-otherRules = That run was made under other rules, so it can’t be raced or watched. Here is the road of its day.
daily-link-noLink = There is no Daily Road link in that text.
daily-link-tooLong = That text is over 10,000 characters. Paste only the message with the link.

daily-streak = { $days ->
    [0] No streak yet
   *[other] { $days }-day streak
}
daily-next = Next road in { $hours } h { $minutes } min
daily-reward = Each day’s first attempt banks { $gems } gems and a potion for your journey.{ $days ->
    [0] {""}
   *[other] {" "}Potions waiting: { $days } of 7.
}
daily-day-won = Warden beaten
daily-day-lost = Fell
daily-day-missed = Not played
daily-beat-warden = Beat the Warden on row { $row }
daily-went-out = Went out on row { $row }
daily-widened = Played with wider parry windows.
daily-untimed = Played with no timing.

daily-won = The road is yours
daily-lost = Your lantern went out
daily-ahead = Ahead by { $lead }
daily-behind = Behind by { $lead }
daily-level = A dead heat
daily-as-counted = First attempt. This one counts.
daily-as-practice = Practice. Only a first attempt, on the day, counts.
daily-as-watched = Your friend’s run.
daily-you = You
daily-ghost = Ghost
daily-score = Score
daily-part-rows = Rows passed
    .count = { $count }
daily-part-fights = Fights won
    .count = { $count }
daily-part-perfects = Perfects, 3 a round
    .count = { $count }
daily-part-health = Health left
    .count = { $count }%
daily-part-rounds = Rounds taken
    .count = { $count }
daily-reply = Send a reply
daily-full-game = Play the full game
daily-message = Wardenroad · Daily Road · { $date }
    .counted = 🏮 { $score }. Race my ghost:
    .practice = 🏮 { $score } in practice. Race my ghost:
    .reply = 🏮 { $score } to your { $theirs }. Your turn:

daily-ghost-waits = Your friend’s ghost lantern runs with you.
daily-ghost-same = The ghost took the same lane.
daily-ghost-lane-0 = The ghost took the left lane.
daily-ghost-lane-1 = The ghost took the middle lane.
daily-ghost-lane-2 = The ghost took the right lane.
daily-ghost-out = The ghost went out on row { $row }.
daily-oil = Oil left: { $drops }. A round burns 2, a blow 1.
daily-replay-play = Play
daily-replay-pause = Pause
daily-replay-speed = Speed { $speed }×
daily-replay-stop = Skip
