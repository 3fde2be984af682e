daily-heading = Daily Road
daily-place = Land
daily-walker = Walker
daily-kit = Kit
daily-twist = Twist
daily-set-out = Set out
daily-resume = Carry on
daily-practise = Run it again
daily-race = { $count ->
    [one] Race the ghost
   *[other] Race { $count } ghosts
}
daily-to-road = Go to the road
daily-own-run = Your own run
daily-watch = Watch
daily-rival = A friend’s run
daily-points = { $score ->
    [one] { $score } point
   *[other] { $score } points
}
daily-standing-finished = Your first attempt scored { $score }. Another run is only practice.
daily-standing-abandoned = You left your first attempt unfinished, so another is only practice.
daily-standing-practising = The run that you have under way is practice.
daily-standing-past = This road’s day is over, so a run on it is only practice.
daily-standing-early = This road’s day hasn’t begun where you are. Until it does, a run on it is only practice.
daily-road-changed = The game was updated, and the road has changed. Scores still stand side by side, but a run on the other road can’t be watched.
daily-no-replay = That run doesn’t play out as its link says, so it can’t be watched.
daily-see-counted = See the run that counts
daily-see-result = See result
daily-todays-road = Go to today’s road
daily-unfinished = Finish the road of { $date }
daily-abandon = Leave your other run?
    .text = Your run of { $date } isn’t finished. Setting out on this road ends it, and any later try at it is only practice.
    .yes = Leave it
daily-paste = Has a friend sent a run? Paste the link, or the whole message.
daily-link-problem = { $problem } Meanwhile, here is today’s road.
daily-link-noGhost = That link is from the game’s first version and holds no ghost. Here is the road of its day, which has changed since.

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
daily-ending-won = Beat the Warden on row { $row }
    .own = The road is yours
daily-ending-fell = Fell on row { $row }
    .own = Your lantern went out
daily-ending-outOfOil = Ran out of oil on row { $row }
    .own = Your oil ran out
daily-widened = Played with wider parry windows.
daily-untimed = Played with no timing.

daily-ahead = Ahead by { $lead }
daily-behind = Behind by { $lead }
daily-level = A dead heat
daily-as-counted = First attempt. This one counts.
    .theirs = Their first attempt.
daily-as-practice = Practice. Only a first attempt, on the day, counts.
    .theirs = They ran it as practice.
daily-table = The day’s table
daily-friend = Friend { $number }
daily-name = Name for { $friend }
daily-see-run = { $name }: { $score }. See this run
daily-note-practice = Practice
daily-note-assisted = With assists
daily-note-changed = On a changed road
daily-picture = Share a picture
    .counted = First attempt
    .practice = Practice
    .me = Me
daily-you = You
daily-score = Score
daily-part-rows = Rows passed
daily-part-fights = Fights won
daily-part-terms = Warden beaten on terms
daily-part-perfects = Perfects, 9 a fight
daily-part-rounds = Rounds taken
daily-reply = Send a reply
daily-full-game = Play the full game
daily-message = Wardenroad · Daily Road · { $date }
    .counted = 🏮 { $score }. Race my ghost:
    .practice = 🏮 { $score } in practice. Race my ghost:
    .reply-counted = 🏮 { $score } to your { $theirs }. Your turn:
    .reply-practice = 🏮 { $score } in practice, to your { $theirs }. Your turn:

daily-ghost-waits = { $count ->
    [one] Your friend’s ghost lantern runs with you.
   *[other] { $count } ghost lanterns run with you.
}
daily-ghost-lane-same = { $name } took the same lane.
daily-ghost-lane-0 = { $name } went left.
daily-ghost-lane-1 = { $name } took the middle.
daily-ghost-lane-2 = { $name } went right.
daily-ghost-lane-unknown = { $name } runs with you.
daily-ghost-ahead = You lead by { $lead }.
daily-ghost-behind = You trail by { $lead }.
daily-ghost-level = You are level.
daily-ghost-out = { $count ->
    [one] { $name } went out on row { $row }.
   *[other] Every ghost has gone out.
}
daily-oil = Oil left: { $drops }. A round burns 2, a blow 1.
daily-replay-play = Play
daily-replay-pause = Pause
daily-replay-speed = Speed { $speed }×
daily-replay-stop = Skip
