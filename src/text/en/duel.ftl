## Before the fight

duel-kicker = Your friend bars the road as
    .reply = Your friend answers as
duel-about = They chose every blow. Two minutes, one thumb.
duel-mark = Their mark to beat
duel-best = Your best
duel-bout =
    { $outcome ->
        [won] Won in { $rounds } { $rounds ->
            [one] round
           *[other] rounds
        }, with { $left }% health left
       *[lost] Fell in round { $rounds }, with the Warden at { $left }%
    }
    .assisted = { $line } (assisted)
duel-answer =
    .toReceiver =
        { $outcome ->
            [won] They felled your { $name } in { $rounds } rounds{ $tries ->
                [1] , at the first try.
               *[other] , the best of { $tries } tries.
            }
           *[lost] Your { $name } felled them{ $tries ->
                [1] {""}
                [2] {" "}twice
               *[other] {" "}{ $tries } times
            }, and had { $left }% left.
        }
    .bySender =
        { $outcome ->
            [won] I felled your { $name } in { $rounds } rounds{ $tries ->
                [1] , at the first try.
               *[other] , the best of { $tries } tries.
            }
           *[lost] Your { $name } felled me{ $tries ->
                [1] {""}
                [2] {" "}twice
               *[other] {" "}{ $tries } times
            }, and had { $left }% left.
        }
duel-rivalry = You have { $you }, and they have { $them }.
    .you = You
    .them = Them
duel-newer = Some of this Warden is newer than your game, and has a stand-in. Update to meet the real thing.
duel-fight = Fight
duel-to-title = Wardenroad’s title screen
duel-missing = No Warden here
    .text = A duel begins with a friend’s link, and this address holds none.

## After it

duel-won = The Warden falls
duel-lost = The Warden stands
duel-verdict =
    .won = The road is yours. Let them know.
    .beaten = You beat its maker’s mark.
    .matched = You matched its maker’s mark exactly.
    .stands = A win, but its maker’s mark stands.
    .lost = You know its rhythms now.
    .nearer = You came nearer than its own maker did.
    .set = That is the mark to beat.
    .kept = Your earlier mark stands.
duel-table =
    .you = You
    .best = Best
    .mark = Mark
    .rounds = Rounds
    .hero = Health left
    .warden = Warden’s health
    .perfects = Perfects
    .assisted = Assisted
    .yes = Yes
    .no = No
    .percent = { $value }%
duel-invitation = Your turn to be the Warden: tap out three attacks, and see how they like it.
duel-reply = Send yours back
duel-to-maker = Back to your Warden
duel-again = Fight again
duel-full-game = Play the full game

## The message around a link

duel-message = I am { $name }, and I bar your road. “{ $greeting }”
    .reply = Now get past { $name }. “{ $greeting }”
    .about = I tapped out this boss fight myself. Two minutes, nothing to install:
    .rivalry = Me { $sender }, you { $receiver }.
    .mark =
        { $outcome ->
            [won] The mark to beat: { $rounds } rounds, { $left }% health left.
           *[lost] I couldn’t beat it myself.
        }

## Wardens received

wardens-heading = Friends’ Wardens
wardens-count =
    { $count ->
        [0] Paste a friend’s link
       *[other] { $count } received
    }
wardens-about = The last twenty are kept. Now and then, one of them bars a lane on your journeys.
wardens-none = None has come yet. Send a friend your own, and one soon will.
wardens-unfought = Still waiting for you
wardens-remove = Remove { $name }
    .text = It will leave this list and your roads. Its link can bring it back.
    .yes = Remove
