traveller-wolf = Die Wölfin
traveller-tinker = Trude
traveller-child = Nele
companion-wolf = Wölfin
    .the = die Wölfin

rule-wolf-debt = Eine Schuld in Grau
rule-wolf-supper = Ein halber Hase
rule-wolf-grudge = Ein Groll in Grau
rule-wolf-family = Welpenschule
rule-wolf-last-hunt = Die alte Wölfin
rule-tinker-crate = Trudes andere Kiste
rule-tinker-plate = Flickwerk
rule-tinker-bill = Trudes Büchlein
rule-tinker-hammer = Die Naht
rule-child-lookout = Nele passt auf
rule-child-hand = Eine kleine kalte Hand
rule-child-jar = Das Einmachglas

tale-snared-wolf = Die Schlinge
    .text = Eine junge Wölfin zerrt nicht mehr am Draht. Sie sieht auf deine Hände.
tale-snared-wolf-free = Sie losschneiden
    .good = Sie hinkt davon. In dieser Nacht kommt nichts in die Nähe deines Feuers.
    .bad = Sie beißt erst und versteht später.
tale-snared-wolf-end = Es kurz machen
    .done = Es geht schnell. Das Fell ist gut. Aus den Bäumen sieht etwas von gleicher Gestalt zu.

tale-wolf-at-fire = Am Rand des Feuers
    .text = Die Wölfin hat einen kahlen Ring ums Bein. Sie legt einen Hasen hin und schaut woandershin.
    .bereaved = Seit Tagen folgt eine Wölfin dem Fell. Sie hat denselben weißen Vorderlauf. Sie waren aus einem Wurf.
tale-wolf-at-fire-share = Teilen
    .done = Am Morgen ist an deinem Rücken eine wolfsförmige Mulde.
tale-wolf-at-fire-eat = Alles aufessen
    .done = Sie verfolgt jeden Bissen. Sie wusste nicht, dass du so schlecht jagst.
tale-wolf-at-fire-bury = Das Fell begraben
    .done = Bis zum Morgen liegt sie auf der Stelle. Als du gehst, folgt sie. Vergebung ist das noch nicht.
tale-wolf-at-fire-drive = Sie verjagen
    .good = Sie geht so weit, wie du werfen kannst, und setzt sich wieder.
    .bad = Sie hat Freunde.

tale-wolf-and-trapper = Der Fallensteller
    .text = Der Mann, der die Schlingen legt, ist in seine eigene Grube gefallen. Die Wölfin will ihn dir zeigen.
    .bereaved = Der Mann, der die Schlinge legte, sitzt in seiner eigenen Grube. Die Wölfin sieht ihn an, dann dich. Sie vergleicht.
tale-wolf-and-trapper-haul = Ihn herausziehen
    .done = Sie beschnuppert ihn langsam von oben bis unten und lässt ihn gehen. Er wird Imker.
tale-wolf-and-trapper-rob = Ein Seil gegen seine Börse
    .done = Dann ziehst du das Seil wieder hoch. Sie bleibt noch. Du fragst hinterher nicht.

tale-wolf-in-flood = Hochwasser
    .text = Drei Welpen auf einem Fels, und der Fluss steigt. Sie kann immer nur einen tragen. Die Zeit reicht für zwei.
    .doubtful = Drei Welpen auf einem Fels, und der Fluss steigt. Sie weiß, was ein Seil bei dir kostet. Sie bittet trotzdem.
tale-wolf-in-flood-swim = Hineinspringen
    .done = Du kommst mit einem Welpen zwischen den Zähnen heraus. So schien man das zu machen.
tale-wolf-in-flood-light = Die Furt ausleuchten
    .good = Sie findet die Kiesbank. Eins, zwei, drei.
    .bad = Eins. Zwei. Sie sucht das Ufer noch ab, als du längst aufgehört hast.

tale-wolf-with-mitten = Der Fäustling
    .text = Sie ist grau geworden, ihre drei sind groß. Sie hat einen roten Fäustling ausgegraben, so alt wie der Weg.
    .searching = Sie ist grau geworden. Sie hat nie aufgehört, das Ufer abzusuchen, und etwas gefunden: den roten Fäustling eines Kindes.
tale-wolf-with-mitten-rest = Sie an der Lampe schlafen lassen
    .done = Ihre Nase bleibt im Fäustling. Nun hat sie beide Enden der Fährte: wo er ist, und sein Zuhause.
tale-wolf-with-mitten-hunt = Eine letzte Jagd
    .done = Sie versteckt den Fäustling und stöbert dir etwas Riesiges auf. Wenn es Zeit ist, bringt sie ihn.

tale-tinker = Der Karren im Dreck
    .text = Eine Kesselflickerin sitzt auf ihrem Karren, bis zur Achse im Schlamm. Eine Kiste tickt.
tale-tinker-crate = Eine Kiste kaufen
    .done = „Nicht die, die tickt. Die hier. Renn nicht damit.“
tale-tinker-bundle = Fragen, worauf sie sitzt
    .done = Sie seufzt und steht auf.
tale-tinker-push = Schieben
    .done = Sie bezahlt dich, ohne abzusteigen. „Trude“, sagt sie, als wäre es ein Trinkgeld.

tale-tinker-stall = Laternen, kaum gebraucht
    .text = Trude verkauft Laternen aus dem Graben. „Alle damit in der Hand gestorben. Man kann sie ja nirgends abstellen. Gibt zu denken.“
    .pushed = „Ah, die Schubkraft.“ Trudes Stand hängt voller Laternen toter Wanderer. „Alle am Henkel abgewetzt. Gibt zu denken.“
tale-tinker-stall-lend = Deine zerlegen lassen
    .done = Sie findet das Meisterzeichen und wird still. „Macht die Sieben immer noch so“, sagt sie.
tale-tinker-stall-buy = Das Öl kaufen
    .done = Sie sagt dir zu jedem Tropfen, wem er gehörte. Das ist im Preis enthalten.
tale-tinker-stall-steal = Etwas einstecken
    .done = Sie schaut in die andere Richtung, in einen sehr blanken Kessel.

tale-tinker-wreck = Umgekippt
    .text = Der Karren liegt auf der Seite, und aus den Bäumen kommt etwas. Trude liegt auf der tickenden Kiste.
    .robbed = Der Karren ist umgekippt, und etwas rückt näher. „Na prima“, sagt Trude von der Kiste herab. „Langfinger.“
tale-tinker-wreck-stand = Dich vor sie stellen
    .done = „Dreißig Jahre Arbeit“, sagt sie in den Deckel. „Ist für den Jungen am Ende. Pass auf, wo du hintrittst.“
tale-tinker-wreck-drag = Sie wegziehen
    .done = Sie lässt die Kiste nicht los, also ziehst du beide. „Ist für den Jungen am Ende“, sagt sie.
tale-tinker-wreck-loot = Nehmen, was dir zurollt
    .done = Sie vertreibt alle mit der Kelle und rettet die Kiste. Dann schreibt sie etwas in ein Büchlein.

tale-tinker-letter = Post für die Schmiede
    .text = Trude braucht eine Niete, die nur der Tiefenschmied machen kann. Seit einer Woche steht sie vor der Tür ihres Vaters.
    .owing = „Du stehst in meinem Buch“, sagt Trude. „Arbeite es ab.“ Sie braucht eine Niete vom Tiefenschmied. Er ist ihr Vater.
tale-tinker-letter-carry = Ihren Brief hineintragen
    .done = Es ist sehr heiß. Er liest ihn mit allen vier Händen. Die Niete ist fertig. Seit Jahren.
tale-tinker-letter-forge = Sagen, sie brauche ihn nicht
    .good = Sie macht sie selbst, über deiner Lampe. Sie wird besser als seine. Trude heult vor Wut.
    .bad = Die ersten fünf explodieren. Die sechste tut es.

tale-tinker-hook = Was in der Kiste war
    .text = Ein Uhrwerk, eine Kette, ein hoher Eisenhaken. „Er wollte nichts davon hören. Eine Lampe trägt man. Tja, ich hab das hier getragen.“
    .answered = Ein Uhrwerk, eine Kette, ein hoher Eisenhaken. Ihr Vater hat etwas in die Niete geritzt. Es ist ein Häkchen.
tale-tinker-hook-hang = Mit deiner Laterne prüfen
    .done = Er hält. Du stehst mit zwei leeren Händen da. „Scheußlich, was?“, sagt sie. „Wir sehen uns am Ende.“
tale-tinker-hook-swing = Mit deinem Gewicht prüfen
    .good = Er hebt dich wie einen Sonnenaufgang. „Passt“, sagt Trude. „Nimm die Ware. Wir sehen uns am Ende.“
    .bad = Du gehst auf wie die Sonne und unter wie ein Ziegel. „Kleine Korrektur noch. Wir sehen uns am Ende.“

tale-lost-child = Das Kind
    .text = Sie fragt nach dem Heimweg. Das Dorf, das sie nennt, brannte vor deiner Geburt nieder.
tale-lost-child-lead = Ihr leuchten
    .done = In Sichtweite bleibt sie stehen. „Ohne ihn kann ich nicht rein.“ Sie lässt etwas in deiner Hand.
tale-lost-child-point = Hinzeigen und weitergehen
    .good = Sie dankt dir artig und geht in die andere Richtung.
    .bad = Sie fängt an zu weinen, und etwas kommt nachsehen, warum.

tale-child-milestone = Ungefähr so groß
    .text = „Du hast mir die Richtung gezeigt. Ich bin Nele. Hast du meinen Bruder gesehen? Er ist sechs. Er wollte nur nach nebenan.“
    .led = „Du hattest die warme Hand. Ich bin Nele. Hast du meinen Bruder gesehen? Er ist sechs. Er wollte nur nach nebenan.“
tale-child-milestone-truth = Sagen, wie lange es her ist
    .done = Sie rechnet es an den Fingern nach, mehrmals. „Dann hat er bestimmt Hunger“, sagt sie.
tale-child-milestone-lie = Sagen, er sei gleich da vorn
    .done = Sie strahlt so, dass du den Weg sehen kannst. Du fühlst dich wunderbar, und dann nicht mehr.

tale-child-doorstep = Die Schwelle
    .text = „Mama hat das Dach angezündet, damit er heimfindet. Dann alle anderen auch. Das war so schön.“
    .fooled = „Er war nicht gleich da vorn. Ich bin gerannt.“ Sie sitzt zwischen verkohlten Balken. „Mama hat das Dach angezündet, damit er heimfindet.“
tale-child-doorstep-lamp = Ein Licht hinstellen
    .done = „Mehr hätte es gar nicht gebraucht“, sagt Nele. „Ein kleines.“
tale-child-doorstep-sift = Die Asche durchsuchen
    .good = Vier Schalen, fertig gedeckt. Unter einer das Ersparte der Familie. „Er kann meine haben“, sagt sie.
    .bad = Der Boden gibt nach. „Das ist der Keller“, sagt Nele.

tale-child-dark = Wer dran war
    .text = Vor den schwarzen Bäumen bleibt sie stehen. „Ich war dran mit Lichtholen. Ich hab getan, als ob ich schlafe.“
    .trusting = „Du sagst die Wahrheit, also ich auch. Ich war dran mit Lichtholen. Ich hab getan, als ob ich schlafe.“
tale-child-dark-carry = „Du warst neun“
    .done = „Er war sechs“, sagt sie. Aber sie lässt sich hindurchtragen, den Docht ganz hochgedreht.
tale-child-dark-walk = „Dann bist du noch immer dran“
    .good = Sie kneift die Augen zu und geht hinein. Von drüben, ganz klein: „Ist ja bloß dasselbe, nur dunkler.“
    .bad = Sie geht hinein, und da ist wirklich etwas. Sie geht weiter. Du kümmerst dich darum.

tale-child-turn = Übung
    .text = Nele hält ein Einmachglas an einer Schnur über den Kopf. „Ich schaff schon fast eine Stunde.“
    .brave = Nele geht neuerdings mit Absicht in Höhlen. Sie hält ein Einmachglas hoch. „Ich schaff schon fast eine Stunde.“
tale-child-turn-hold = Dein Licht daneben hochhalten
    .done = Ihr haltet bis zum Morgen durch und seht ihn wackeln. „Das ist er“, sagt sie. „Sag ihm, ich komme.“
tale-child-turn-words = Mit ihr die Worte suchen
    .done = Am Morgen ist nur ein Satz übrig. „Ich komm gleich nach“, sagt sie. „Diesmal wirklich.“
