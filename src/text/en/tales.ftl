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

tale-snared-wolf = The Snare
    .text = A young wolf has stopped pulling at the wire. It watches your hands.
tale-snared-wolf-free = Cut it loose
    .good = It limps away. That night, nothing comes near your fire.
    .bad = It bites first and understands later.
tale-snared-wolf-end = Make it quick
    .done = It is quick. The pelt is good. You walk faster for a mile.

tale-sword-in-tree = The Hilt in the Oak
    .text = Someone leaned a weapon here and meant to come back. The tree has grown round it.
tale-sword-in-tree-pull = Pull
    .good = The oak lets go with a groan, and keeps some of your skin.
    .bad = You are now the owner of a hilt.
tale-sword-in-tree-shade = Rest in the shade
    .done = You keep hold of your own weapon the whole time.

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

tale-lost-child = The Child
    .text = She asks the way home. The village she names burned before you were born.
tale-lost-child-lead = Light her way
    .done = At a doorstep with no door, she lets go of your hand. It is full.
tale-lost-child-point = Point, and walk on
    .good = She thanks you politely. She has been asking a long time.
    .bad = She starts to cry, and something comes to see why.

tale-tinker = The Stuck Cart
    .text = A tinker sits on her cart, axle-deep in mud. One crate is ticking.
tale-tinker-crate = Buy the crate
    .done = “Don’t run with it,” she says.
tale-tinker-bundle = Ask what she’s sitting on
    .done = She sighs, and stands up.
tale-tinker-push = Push
    .done = She pays you without ever getting down.

tale-mushroom-ring = The Ring
    .text = Music is coming from a circle of mushrooms. There is room for one more.
tale-mushroom-ring-dance = Dance
    .good = You keep time, and they are delighted.
    .bad = One tune. You come out with worn boots and a low lamp.
tale-mushroom-ring-pick = Dig at the edge
    .done = The music stops, offended. You get a root.

tale-old-walker = The One Who Stopped
    .text = An old man keeps bean rows by the road. His lantern is a flowerpot now.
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
