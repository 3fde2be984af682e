traveller-wolf = The wolf
traveller-tinker = Maud
traveller-child = Nell
companion-wolf = Wolf
    .the = the wolf

rule-wolf-debt = A Debt in Grey
rule-wolf-supper = Half a Hare
rule-wolf-grudge = A Grudge in Grey
rule-wolf-family = The Cubs’ Lesson
rule-wolf-last-hunt = The Old Wolf
rule-tinker-crate = Maud’s Other Crate
rule-tinker-plate = Running Repairs
rule-tinker-bill = Maud’s Little Book
rule-tinker-hammer = The Seam
rule-child-lookout = Nell Keeps Watch
rule-child-hand = A Small Cold Hand
rule-child-jar = The Jam Jar

tale-snared-wolf = The Snare
    .text = A young wolf has stopped pulling at the wire. She watches your hands.
tale-snared-wolf-free = Cut her loose
    .good = She limps away. That night, nothing comes near your fire.
    .bad = She bites first and understands later.
tale-snared-wolf-end = Make it quick
    .done = It is quick. The pelt is good. In the trees, something the same shape is watching.

tale-wolf-at-fire = Just Beyond the Fire
    .text = The wolf has a bald ring round one leg. She lays down a hare, and looks elsewhere.
    .bereaved = A wolf has followed the pelt for days. She has the same white foreleg. They were one litter.
tale-wolf-at-fire-share = Share it
    .done = By morning there is a wolf-shaped hollow against your back.
tale-wolf-at-fire-eat = Eat it all
    .done = She watches every mouthful. She had not known that you were so bad at hunting.
tale-wolf-at-fire-bury = Bury the pelt
    .done = She lies on the place until dawn. When you leave, she follows. It is not forgiveness yet.
tale-wolf-at-fire-drive = Drive her off
    .good = She goes as far as you can throw, and sits down again.
    .bad = She has friends.

tale-wolf-and-trapper = The Trapper
    .text = The man who sets the wires has fallen into his own pit. The wolf has brought you to see.
    .bereaved = The man who set the wire is in his own pit. The wolf looks at him, then at you. Comparing.
tale-wolf-and-trapper-haul = Haul him out
    .done = She sniffs him all over, slowly, and lets him go. He takes up beekeeping.
tale-wolf-and-trapper-rob = Lower a rope for his purse
    .done = Then you take back the rope. She stays behind. You do not ask, afterwards.

tale-wolf-in-flood = High Water
    .text = Three cubs on a rock, and the river rising. She can carry one at a time. There’s time for two.
    .doubtful = Three cubs on a rock, and the river rising. She has seen what you charge for rope. She asks anyway.
tale-wolf-in-flood-swim = Go in
    .done = You come out with a cub in your teeth. It seemed the way that it was done.
tale-wolf-in-flood-light = Light the shallows for her
    .good = She finds the gravel bar. One, two, three.
    .bad = One. Two. She goes on searching the bank long after you have stopped.

tale-wolf-with-mitten = The Mitten
    .text = She is grey now, and her three are grown. She has dug up a red mitten, as old as the road.
    .searching = She is grey now. She never stopped searching that bank, and she has found something: a child’s red mitten.
tale-wolf-with-mitten-rest = Let her sleep by your lamp
    .done = She keeps her nose in the mitten. She has both ends of the scent now: where he is, and home.
tale-wolf-with-mitten-hunt = One more hunt
    .done = She puts the mitten somewhere safe, and finds you something enormous. She will bring it when it’s time.

tale-tinker = The Stuck Cart
    .text = A tinker sits on her cart, axle-deep in mud. One crate is ticking.
tale-tinker-crate = Buy a crate
    .done = “Not the ticking one. This one. Don’t run with it.”
tale-tinker-bundle = Ask what she’s sitting on
    .done = She sighs, and stands up.
tale-tinker-push = Push
    .done = She pays you without ever getting down. “Maud,” she says, as if it were a tip.

tale-tinker-stall = Lanterns, Hardly Used
    .text = Maud sells the lanterns she finds in ditches. “All died holding them. Nowhere to put them down. Makes you think.”
    .pushed = “It’s the pusher.” Maud’s stall is all dead walkers’ lanterns. “Every one worn out at the handle. Makes you think.”
tale-tinker-stall-lend = Let her take yours apart
    .done = She finds the maker’s mark, and is quiet. “Still doing his sevens like that,” she says.
tale-tinker-stall-buy = Buy their oil
    .done = She tells you whose each drop was. It is included in the price.
tale-tinker-stall-steal = Pocket something
    .done = She is looking the other way, into a very well polished kettle.

tale-tinker-wreck = The Spill
    .text = The cart is on its side, and things are coming out of the trees. Maud is lying on the ticking crate.
    .robbed = The cart is over, and things are closing in. “Oh good,” says Maud, from on top of the crate. “The thief.”
tale-tinker-wreck-stand = Stand over her
    .done = “Thirty years’ work,” she says into the lid. “It’s for the lad at the end. Mind your feet.”
tale-tinker-wreck-drag = Drag her clear
    .done = She won’t let go of the crate, so you drag both. “It’s for the lad at the end,” she says.
tale-tinker-wreck-loot = Take what rolls your way
    .done = She sees them off with a ladle, and saves the crate. Then she writes something in a small book.

tale-tinker-letter = Care of the Forge
    .text = Maud needs one rivet that only the Deep Smith can make. She has been outside her father’s door for a week.
    .owing = “You’re in my book,” says Maud. “Work it off.” She needs a rivet from the Deep Smith. He is her father.
tale-tinker-letter-carry = Take her letter in
    .done = It is very hot. He reads it with all four hands. The rivet is ready. It has been for years.
tale-tinker-letter-forge = Say that she doesn’t need him
    .good = She makes it herself, over your lamp. It is better than his. She cries with rage.
    .bad = The first five explode. The sixth will do.

tale-tinker-hook = What Was in the Crate
    .text = Clockwork, a chain and a tall iron hook. “He’d not hear of it. A lamp’s for carrying. Well, I’ve carried this.”
    .answered = Clockwork, a chain and a tall iron hook. Her father has scratched something on the rivet. It is a tick.
tale-tinker-hook-hang = Try it with your lantern
    .done = It holds. You stand there with two empty hands. “Horrible, isn’t it?” she says. “See you at the end.”
tale-tinker-hook-swing = Try it with your whole weight
    .good = It lifts you like a sunrise. “That’ll do,” says Maud. “Have the stock. I’ll see you at the end.”
    .bad = It lifts you like a sunrise, and sets you like a brick. “One small adjustment. See you at the end.”

tale-lost-child = The Child
    .text = She asks the way home. The village she names burned before you were born.
tale-lost-child-lead = Light her way
    .done = In sight of the place, she stops. “I can’t go in without him.” She leaves something in your hand.
tale-lost-child-point = Point, and walk on
    .good = She thanks you politely, and sets off the other way.
    .bad = She starts to cry, and something comes to see why.

tale-child-milestone = About So High
    .text = “You’re the one who pointed. I’m Nell. Have you seen my brother? He’s six. He only went next door.”
    .led = “You’re the one with the warm hand. I’m Nell. Have you seen my brother? He’s six. He only went next door.”
tale-child-milestone-truth = Tell her how long it has been
    .done = She works it out on her fingers, several times. “He’ll be hungry, then,” she says.
tale-child-milestone-lie = Say that he is just ahead
    .done = She lights up so that you can see the road by her. You feel wonderful, and then you don’t.

tale-child-doorstep = The Doorstep
    .text = “Mam lit the roof, so he’d see the way back. Then everyone lit theirs. It was ever so pretty.”
    .fooled = “He wasn’t just ahead. I ran.” She sits among the burnt beams. “Mam lit the roof, so he’d see the way.”
tale-child-doorstep-lamp = Leave a light on the step
    .done = “That’s all it needed, really,” says Nell. “A little one.”
tale-child-doorstep-sift = Search the ashes
    .good = Four bowls, set out ready. Under one, what the family had saved. “He can have mine,” she says.
    .bad = The floor gives way. “That’s the cellar,” says Nell.

tale-child-dark = Whose Turn It Was
    .text = She stops at the black trees. “It was my turn to fetch the light. I pretended to be asleep.”
    .trusting = “You tell the truth, so I will. It was my turn to fetch the light. I pretended to be asleep.”
tale-child-dark-carry = Say, “You were nine”
    .done = “He was six,” she says. But she lets you carry her through, with the wick turned right up.
tale-child-dark-walk = Say, “Then it is still your turn”
    .good = She shuts her eyes and walks in. From the far side, very small: “It’s only the same, but darker.”
    .bad = She walks in, and there really is something there. She keeps going. You deal with it.

tale-child-turn = Practice
    .text = Nell has a jam jar on a string, and is holding it over her head. “I can do nearly an hour.”
    .brave = Nell has been going into caves on purpose. She holds up a jam jar. “I can do nearly an hour.”
tale-child-turn-hold = Hold yours up beside her
    .done = You both last until dawn, and watch it wobble. “That’s him,” she says. “Tell him I’m coming.”
tale-child-turn-words = Help her with what to say
    .done = By dawn it is down to one line. “I’ll be right behind you,” she says. “I will, this time.”
