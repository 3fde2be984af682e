tale-old-well = The Old Well
    .text = The rope is new. Nobody lives within a day’s walk.
tale-old-well-drink = Drink
    .good = Cold and sweet. You had forgotten water could be kind.
    .bad = The bucket comes up heavy, and climbs out.
tale-old-well-wish = Drop in some coins
    .done = No splash. Far below, someone says thank you.

tale-dark-lantern = Another Lantern
    .text = It lies in the ditch, the twin of yours. A hand still holds it.
tale-dark-lantern-light = Light it from yours
    .done = The fingers loosen. Something walks beside you for a while.
tale-dark-lantern-oil = Take the oil
    .done = They would have done the same. You tell yourself so twice.
tale-dark-lantern-mend = Mend it properly
    .done = New wick, clean glass. It gets up and goes on by itself, at about the height of a hand.

tale-dice-game = Knucklebones
    .text = Three skeletons are playing dice. One is short of fingers, and losing.
tale-dice-game-gold = Stake gold
    .good = They pay up, grinning. They can’t help it.
    .bad = The dice roll back to their owner.
tale-dice-game-blood = Stake blood
    .good = They give you what they were buried with.
    .bad = They pass the cup round, remembering.
tale-dice-game-watch = Just watch
    .done = All three are cheating. You learn a good deal.

tale-sword-in-tree = The Hilt in the Oak
    .text = Someone leaned a weapon here and meant to come back. The tree has grown round it.
tale-sword-in-tree-pull = Pull
    .good = The oak lets go with a groan, and keeps some of your skin.
    .bad = You are now the owner of a hilt.
tale-sword-in-tree-shade = Rest in the shade
    .done = You keep hold of your own weapon the whole time.
tale-sword-in-tree-salute = Challenge the owner
    .done = No walker could ignore that, living or not. The oak opens like a door.

tale-toll-bridge = The Toll
    .text = A bowl, a bridge, and beneath the bridge, breathing.
tale-toll-bridge-pay = Pay
    .done = A huge hand tops up your lamp and offers soup.
tale-toll-bridge-refuse = Kick the bowl
    .done = The breathing stops.
tale-toll-bridge-ford = Wade across
    .good = The riverbed is paved with tolls that missed.
    .bad = The river takes its own toll.

tale-wild-hive = Honey in the Helm
    .text = Bees have moved into a dead knight. He has never been so useful.
tale-wild-hive-reach = Reach in
    .good = Thyme, clover and a little rust.
    .bad = He is still well defended.
tale-wild-hive-smoke = Smoke them out
    .done = You eat your fill, and bottle the rest.

tale-open-grave = The Open Grave
    .text = The digger left halfway through. Something glints beside the sleeper.
tale-open-grave-rob = Climb down
    .good = The sleeper has no objection.
    .bad = Now you know why the digger left.
tale-open-grave-fill = Finish the job
    .done = You say what words you know. They seem to be enough.

tale-mushroom-ring = The Ring
    .text = Music is coming from a circle of mushrooms. There is room for one more.
tale-mushroom-ring-dance = Dance
    .good = You keep time, and they are delighted.
    .bad = One tune. You come out with worn boots and a low lamp.
tale-mushroom-ring-pick = Dig at the edge
    .done = The music stops, offended. You get a root.

tale-old-walker = The One Who Stopped
    .text = An old man keeps bean rows by the road. His lantern is a flowerpot now.
    .again = The beans are taller. “Still at it?” he says. He has kept your bowl.
tale-old-walker-spar = Ask for a lesson
    .done = He beats you with a beanpole until you see it coming.
tale-old-walker-listen = Stay for supper
    .done = He gives you his last oil, and doesn’t ask how far you mean to go.

tale-black-mirror = The Mirror
    .text = It stands in the road. The you inside is better armed, and looks tired.
tale-black-mirror-reach = Reach through
    .done = A fair trade. The other one looks healthier already.
tale-black-mirror-break = Break it
    .good = Some of the pieces are not glass.
    .bad = Somewhere, someone starts counting to seven.
tale-black-mirror-cover = Share your light
    .done = Two flames, for a moment. You keep both.

tale-laid-table = A Table for One
    .text = White cloth, hot bread, good silver. No house.
tale-laid-table-eat = Sit and eat
    .good = It is just how they made it at home.
    .bad = It is just how they made it at home. You can hardly stand to go on.
tale-laid-table-silver = Pocket the silver
    .good = Behind you, the table is quietly laid again.
    .bad = The guest arrives.

tale-crow-court = The Court of Crows
    .text = Forty crows on a gibbet fall silent. It appears you are the accused.
    .boots = Forty crows on a gibbet fall silent. The charge is read out: “Stole boots.”
tale-crow-court-bribe = Bribe the judge
    .done = Innocent. The jury will point out shiny things from now on.
tale-crow-court-plead = Plead your case
    .good = You are awarded damages.
    .bad = The sentence is carried out at once, by everyone.

tale-cold-forge = The Cold Forge
    .text = The work is on the anvil, one heat from finished.
tale-cold-forge-kindle = Light the coals
    .done = The hammer lifts by itself. Afterwards, it lies down like a dog.
tale-cold-forge-whet = Use the whetstone
    .done = The edge will last one good fight.

tale-hanged-boots = Good Boots
    .text = They hang from a high branch, still occupied. There is a sign.
tale-hanged-boots-climb = Climb
    .good = Your size. He seems lighter without them.
    .bad = The branch was only meant for one.
tale-hanged-boots-read = Read the sign
    .done = “Stole boots.”

tale-your-cairn = The Cairn
    .text = A heap of stones with a red scarf tied on top. The knot is the one you tie.
tale-your-cairn-stone = Add a stone
    .done = Somebody should. You feel oddly rested.
tale-your-cairn-dig = Dig
    .good = No bones. Only things you have not lost yet.
    .bad = You find what did it.

tale-short-funeral = The Fourth Corner
    .text = Three bearers, one coffin. The fourth bearer is inside it, and says that he feels much better.
tale-short-funeral-carry = Take the corner
    .done = The widow has paid for the ham, and that is that. They give you his share.
tale-short-funeral-open = Open the lid
    .good = He was right. He takes his corner again, and they go off to find someone else.
    .bad = He was wrong.

tale-lit-window = The Lit Window
    .text = “Is that you, Davy?” She is nearly blind. His supper has been on the table every night for thirty years.
    .again = “Is that you, Davy?” The same cottage. She has knitted something in your size.
tale-lit-window-yes = Say yes
    .done = You eat it all. At the door she says, “Thank you, whoever you are. He never liked leeks.”
tale-lit-window-no = Say no
    .done = “No,” she agrees. She takes the lamp from the window, and gives you the oil.

tale-lone-gate = The Gate
    .text = The wall is gone, and the city, and the country. The sentry would like the password.
tale-lone-gate-guess = Guess
    .good = “That’ll do,” he says. He forgot it years ago. He issues you a helmet.
    .bad = He is delighted. He has never had an enemy.
tale-lone-gate-relieve = Relieve him for one night
    .done = It rains. He sleeps like a child, and in the morning there is only armour.
tale-lone-gate-round = Walk round
    .done = “They all do that,” he says, not to you.

tale-ghost-wedding = The Witness
    .text = They died on the way to church. All they need is a living witness, and something borrowed.
tale-ghost-wedding-lend = Lend them your pulse
    .done = They share it for one dance. It comes back a little fast.
tale-ghost-wedding-object = Object
    .good = “Oh, thank goodness,” say both. You may keep the presents.
    .bad = Her side of the family rises.

tale-washerwoman = At the Ford
    .text = She is scrubbing blood from a scarf. It is your scarf. “Not till Thursday,” she says.
tale-washerwoman-ask = Ask how it happens
    .done = She shows you, with a sock. You will know it when you see it, and so will it.
tale-washerwoman-help = Help her scrub
    .good = It comes out. “Well, I never,” she says, and crosses something off.
    .bad = It spreads. “Wednesday,” she says.

tale-snail-pilgrim = A Fellow Walker
    .text = A snail with a mended shell and a very small lantern. It is going the same way. Its light is out.
    .again = The snail again, a yard further on. It nods, as one professional to another. Its light is out.
tale-snail-pilgrim-light = Give it a light
    .done = It takes as much as a bonfire would. It sets off at once, as far as you can tell.
tale-snail-pilgrim-carry = Carry it a mile
    .good = Two years saved. It tells you what it knows about patience.
    .bad = It turns round, and starts back to where you picked it up. It wants to do this properly.

tale-shadow-buyer = The Shadow Merchant
    .text = “You never use it,” he says, opening the shears. Behind you, your shadow takes hold of your heel.
tale-shadow-buyer-sell = Sell
    .done = It doesn’t struggle. A new one grows in, but it keeps its distance.
tale-shadow-buyer-buy = Buy one from the line
    .done = It was a dancer’s. Blows keep going to where it is.

tale-death-asleep = Noon
    .text = Death is asleep against a hayrick, with his boots off. His list is under his hat.
tale-death-asleep-list = Look at the list
    .good = You are on it fourteen times, all crossed out. Beside the last he has put, “Honestly.”
    .bad = One socket opens. He underlines something.
tale-death-asleep-shade = Move the shade over him
    .done = For one hour, nobody anywhere dies. You feel it too.

tale-small-god = A Small God
    .text = He is the god of this bit of ditch. His last believer was a frog.
    .again = He has a second pebble now, and calls it the cathedral. He has told everyone about you.
tale-small-god-pray = Believe in him
    .good = He grows a full inch, and works the only miracle he has.
    .bad = He strains. Your left sock is dry. He is so proud that you say nothing.
tale-small-god-plate = Take the collection
    .done = He smites you. It is like being hit by a pea, but it rankles.

tale-homeward-walker = The Other Way
    .text = A walker, going back. Her lantern is cold. “I got a good way,” she says. “Is that all right?”
tale-homeward-walker-yes = Say yes, and light her home
    .done = She gives you her boots. She says that she wants to feel the lane.
tale-homeward-walker-no = Talk her into going on
    .good = She turns round. For a mile you have company, and she shows you what she knows.
    .bad = She turns round. You find her lantern two days on, and take the oil.

tale-first-robbery = Stand and Deliver
    .text = He is about twelve, and the crossbow is shaking. From behind a bush, his mother mouths the words.
    .again = The same boy, with a moustache drawn on. “It’s my first customer,” he tells the bush.
tale-first-robbery-pay = Be terrified, and pay
    .done = He walks off ten feet tall. His mother slips you something for your trouble.
tale-first-robbery-grip = Correct his grip
    .good = He goes home to think about the law. You keep the crossbow.
    .bad = “Like this?” he says.
tale-first-robbery-rob = Show him how it is done
    .done = He has not noticed yet. His mother has, and asks if you take pupils.

tale-old-mimic = The Old Mimic
    .text = It has no teeth left, and its hinges show. It is holding very still, and hoping.
tale-old-mimic-fall = Fall for it
    .done = You scream. It gums you to the elbow, in bliss, and coughs up its best.
tale-old-mimic-prise = Prise it open
    .good = Its life’s savings. It pretends to be a box until you have gone.
    .bad = It has grandchildren.

tale-long-game = The Long Game
    .text = Each walker who passes makes one move. White could win now, and end four hundred years of it.
tale-long-game-win = Mate
    .done = A drawer slides out, with the stakes. It is very quiet. Someone behind you had a move ready.
tale-long-game-play = Move a pawn
    .done = Under it is a note: “I saw it too.” There are notes under all the pawns.

tale-parcel-from-home = The Parcel
    .text = The knots are your mother’s. It is addressed to somewhere much further on. She thinks so well of you.
tale-parcel-from-home-open = Open it
    .done = Cake, gone hard. Socks. “No need to write.” You sit there for some time.
tale-parcel-from-home-send = Send it on ahead
    .done = Now you will have to get there.

tale-old-second = The Second
    .text = Your second has held the swords since the duel you ran from. “He is still waiting, madam. Somewhat dead.”
tale-old-second-fight = Keep the appointment
    .done = “Very good, madam. I said that you had been detained.”
tale-old-second-sorry = Apologise
    .done = It is the worst wound that you have ever taken. He helps you into your coat. He kept that too.

tale-prentice-lamp = Prentice Work
    .text = The first lamp that you ever made. It leans, and it smokes. Two people have cut their initials under it.
tale-prentice-lamp-fill = Fill it, and change nothing
    .done = It takes all that you have not to straighten it. At dusk, two very old people come and sit down.
tale-prentice-lamp-strip = Strip it for parts
    .done = Nobody will ever know that you made it. It is very dark, just there.

tale-empty-belfry = The Empty Belfry
    .text = It is exactly the right size. The villagers have come out, and are being careful not to ask.
tale-empty-belfry-hang = Hang it for one evening
    .done = They fit in two weddings and a flood warning. You sleep on your back, for once.
tale-empty-belfry-pass = Keep walking
    .done = It is a good tower. You are not ready to be someone who used to carry a bell.

tale-known-gate = A Gate He Knows
    .text = The hound stops. There is a bowl here with another name on it, and he answers to that too.
tale-known-gate-wait = Let him choose
    .good = He goes in for an hour. He comes out with a ham, and does not look back more than twice.
    .bad = It is nearly dawn when he comes. You had not known that you could stand so still.
tale-known-gate-whistle = Whistle
    .done = He comes at once. He always would. That is why you should not have.

tale-lost-property = Lost Property
    .text = The clerk has a list of all you ever took, and one small box. That was taken from you.
tale-lost-property-return = Give something back
    .done = In the box is your name. It is quite plain. You try it on, when nobody is about.
tale-lost-property-snatch = Take the box
    .good = Wrong box. Nice, though.
    .bad = It is empty. “It only works if it’s given,” he says, and rings for the porter.

tale-twelfth-groom = The Twelfth
    .text = A bridegroom, up a tree, sees your black rose. “Is she very upset? I do love her.”
tale-twelfth-groom-go = Send him back, with gloves
    .done = Thick ones. It is odd that none of the eleven thought of it.
tale-twelfth-groom-stay = Tell him about the beds
    .done = He drops you the ring, and climbs higher.

tale-owed-hour = One Hour
    .text = She has a receipt. The King took an hour of hers, once: the one in which her father died.
tale-owed-hour-give = Pour her one of yours
    .done = She is gone for exactly that long. “He didn’t say anything,” she says. “But I was there.”
tale-owed-hour-buy = Buy the receipt
    .done = She takes a penny for it. It is an excellent hour, and you try not to notice what is in it.

tale-no-fare = No Fare
    .text = Nobody put a coin on his eyes. He is seven, and has been letting people go in front.
tale-no-fare-pay = Lend him the obol
    .done = It is back under your tongue by evening, very cold, tasting of somewhere with apples.
tale-no-fare-stow = Teach him to stow away
    .good = He goes over under a duchess. He leaves you his marbles.
    .bad = He gets across. It is you that they catch.

tale-damp-dragon = The Damp Dragon
    .text = It has gone out. It smells the fire on you, and sits up. There is a thatched village just downwind.
tale-damp-dragon-light = Relight it
    .good = It purrs, and shows you a trick. It flies off the other way.
    .bad = It sneezes.
tale-damp-dragon-hoard = Take its hoard
    .done = Eight spoons and a crown. It watches you go, dripping.

tale-last-snowman = The Last Snowman
    .text = He has held on until May, because a sick child can see him from bed. He is very tired.
tale-last-snowman-chill = Give him your frost
    .done = He should see June. Upstairs, someone is sitting up.
tale-last-snowman-coal = Let him go
    .done = “Oh, thank you,” he says, and does. You wave at the window. You keep the coal.

tale-early-echo = The Early Echo
    .text = “Hello?” says the cave. You had been just about to.
tale-early-echo-listen = Hear what you say next
    .good = “Oh, gold!” says the cave. You go in, and say it.
    .bad = The cave screams. You go in to see why.
tale-early-echo-silent = Say nothing, to spite it
    .done = The cave waits. It costs you a headache, but the future is a little looser now.

tale-dead-letters = Last Post
    .text = A postbox, full of walkers’ letters home. Nobody has ever collected. They all say, “Nearly there.”
tale-dead-letters-post = Pay a carter to take them
    .done = Three hundred doors will be knocked on. You put in one of your own. It says the same.
tale-dead-letters-burn = Burn them for warmth
    .done = They burn well. Some had money in, for the little ones.
