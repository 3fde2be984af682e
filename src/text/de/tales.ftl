tale-old-well = Der alte Brunnen
    .text = Das Seil ist neu. Einen Tagesmarsch weit wohnt niemand.
tale-old-well-drink = Trinken
    .good = Kalt und süß. Du hattest vergessen, wie gut Wasser sein kann.
    .bad = Der Eimer kommt schwer herauf und klettert heraus.
tale-old-well-wish = Münzen hineinwerfen
    .done = Kein Platschen. Tief unten sagt jemand danke.

tale-dark-lantern = Noch eine Laterne
    .text = Sie liegt im Graben und gleicht deiner aufs Haar. Eine Hand hält sie noch.
tale-dark-lantern-light = An deiner entzünden
    .done = Die Finger lösen sich. Etwas geht eine Weile neben dir.
tale-dark-lantern-oil = Das Öl nehmen
    .done = Umgekehrt wäre es genauso gekommen. Das sagst du dir zweimal.
tale-dark-lantern-mend = Ordentlich flicken
    .done = Neuer Docht, blankes Glas. Sie erhebt sich und zieht allein weiter, etwa in Handhöhe.

tale-dice-game = Knöcheln
    .text = Drei Skelette würfeln. Einem gehen die Finger aus, und es verliert.
tale-dice-game-gold = Gold setzen
    .good = Sie zahlen grinsend. Sie können nicht anders.
    .bad = Die Würfel rollen zu ihrem Besitzer zurück.
tale-dice-game-blood = Blut setzen
    .good = Sie geben dir ihre Grabbeigaben.
    .bad = Sie lassen den Becher kreisen und erinnern sich.
tale-dice-game-watch = Nur zusehen
    .done = Alle drei betrügen. Du lernst eine Menge.

tale-sword-in-tree = Der Griff in der Eiche
    .text = Jemand lehnte hier eine Waffe an und wollte wiederkommen. Der Baum ist darum herumgewachsen.
tale-sword-in-tree-pull = Ziehen
    .good = Die Eiche lässt ächzend los und behält etwas Haut von dir.
    .bad = Du besitzt nun einen Griff.
tale-sword-in-tree-shade = Im Schatten rasten
    .done = Deine eigene Waffe lässt du dabei nicht los.
tale-sword-in-tree-salute = Den Besitzer fordern
    .done = Das überhört kein Wanderer, ob lebend oder nicht. Die Eiche öffnet sich wie eine Tür.

tale-toll-bridge = Der Zoll
    .text = Eine Schale, eine Brücke, und unter der Brücke atmet es.
tale-toll-bridge-pay = Zahlen
    .done = Eine riesige Hand füllt deine Lampe nach und bietet Suppe an.
tale-toll-bridge-refuse = Die Schale wegtreten
    .done = Das Atmen hört auf.
tale-toll-bridge-ford = Hindurchwaten
    .good = Das Flussbett ist gepflastert mit Zoll, der danebenging.
    .bad = Der Fluss erhebt seinen eigenen Zoll.

tale-wild-hive = Honig im Helm
    .text = Bienen sind in einen toten Ritter gezogen. So nützlich war er noch nie.
tale-wild-hive-reach = Hineingreifen
    .good = Thymian, Klee und ein wenig Rost.
    .bad = Er ist noch immer wehrhaft.
tale-wild-hive-smoke = Ausräuchern
    .done = Du isst dich satt und füllst den Rest ab.

tale-open-grave = Das offene Grab
    .text = Der Totengräber ging mitten in der Arbeit. Neben dem Schläfer blinkt etwas.
tale-open-grave-rob = Hinabsteigen
    .good = Der Schläfer hat nichts dagegen.
    .bad = Jetzt weißt du, warum der Totengräber ging.
tale-open-grave-fill = Die Arbeit beenden
    .done = Du sagst, was du an Worten weißt. Es scheint zu genügen.

tale-mushroom-ring = Der Hexenring
    .text = Aus einem Kreis von Pilzen kommt Musik. Ein Platz ist noch frei.
tale-mushroom-ring-dance = Tanzen
    .good = Du hältst den Takt, und sie sind entzückt.
    .bad = Ein einziges Lied. Danach sind die Sohlen durch und die Lampe fast leer.
tale-mushroom-ring-pick = Am Rand graben
    .done = Die Musik verstummt beleidigt. Du bekommst eine Wurzel.

tale-old-walker = Einer, der anhielt
    .text = Ein alter Mann zieht am Weg Bohnen. Seine Laterne ist jetzt ein Blumentopf.
    .again = Die Bohnen sind gewachsen. „Immer noch dabei?“, sagt er. Er hat deine Schale aufgehoben.
tale-old-walker-spar = Um eine Lektion bitten
    .done = Er haut dich mit einer Bohnenstange, bis du sie kommen siehst.
tale-old-walker-listen = Zum Essen bleiben
    .done = Er gibt dir sein letztes Öl und fragt nicht, wie weit du willst.

tale-black-mirror = Der Spiegel
    .text = Er steht mitten im Weg. Dein Spiegelbild ist besser bewaffnet und sieht müde aus.
tale-black-mirror-reach = Hindurchgreifen
    .done = Ein fairer Tausch. Dein Gegenüber sieht schon gesünder aus.
tale-black-mirror-break = Zerschlagen
    .good = Manche Scherben sind nicht aus Glas.
    .bad = Irgendwo beginnt jemand, bis sieben zu zählen.
tale-black-mirror-cover = Dein Licht teilen
    .done = Zwei Flammen, einen Augenblick lang. Du behältst beide.

tale-laid-table = Ein Tisch für dich
    .text = Weißes Tuch, warmes Brot, gutes Silber. Kein Haus.
tale-laid-table-eat = Setzen und essen
    .good = Es schmeckt genau wie daheim.
    .bad = Es schmeckt genau wie daheim. Du erträgst es kaum, weiterzugehen.
tale-laid-table-silver = Das Silber einstecken
    .good = Hinter dir wird leise neu gedeckt.
    .bad = Der Gast trifft ein.

tale-crow-court = Das Krähengericht
    .text = Vierzig Krähen auf einem Galgen verstummen. Offenbar bist du angeklagt.
    .boots = Vierzig Krähen auf einem Galgen verstummen. Die Anklage wird verlesen: „Stiefeldiebstahl.“
tale-crow-court-bribe = Den Richter bestechen
    .done = Unschuldig. Die Schöffen zeigen dir fortan, wo es glänzt.
tale-crow-court-plead = Dich verteidigen
    .good = Dir wird Schmerzensgeld zugesprochen.
    .bad = Das Urteil wird sofort vollstreckt, von allen.

tale-cold-forge = Die kalte Schmiede
    .text = Das Werk liegt auf dem Amboss. Einmal müsste es noch ins Feuer.
tale-cold-forge-kindle = Die Kohlen entzünden
    .done = Der Hammer hebt sich von selbst. Danach legt er sich hin wie ein Hund.
tale-cold-forge-whet = Den Wetzstein nutzen
    .done = Die Schneide hält einen guten Kampf lang.

tale-hanged-boots = Gute Stiefel
    .text = Sie hängen an einem hohen Ast, noch bewohnt. Daneben ein Schild.
tale-hanged-boots-climb = Hinaufklettern
    .good = Deine Größe. Ohne sie wirkt er erleichtert.
    .bad = Der Ast war nur für einen gedacht.
tale-hanged-boots-read = Das Schild lesen
    .done = „Stiefeldiebstahl.“

tale-your-cairn = Das Steinmal
    .text = Ein Haufen Steine, obenauf ein roter Schal. So knotest du ihn immer.
tale-your-cairn-stone = Einen Stein dazulegen
    .done = Irgendwer muss es ja tun. Du fühlst dich seltsam ausgeruht.
tale-your-cairn-dig = Graben
    .good = Keine Knochen. Nur Dinge, die du noch nicht verloren hast.
    .bad = Du findest, was es getan hat.

tale-short-funeral = Die vierte Ecke
    .text = Drei Träger, ein Sarg. Der vierte Träger liegt darin und sagt, es gehe ihm schon viel besser.
tale-short-funeral-carry = Mit anpacken
    .done = Die Witwe hat den Schinken bezahlt, und damit basta. Du bekommst seine Portion.
tale-short-funeral-open = Den Deckel öffnen
    .good = Er hatte recht. Er nimmt wieder seine Ecke, und sie gehen jemand anderen suchen.
    .bad = Er hatte unrecht.

tale-lit-window = Das Licht im Fenster
    .text = „Bist du das, David?“ Sie ist fast blind. Seit dreißig Jahren steht jeden Abend sein Essen auf dem Tisch.
    .again = „Bist du das, David?“ Dieselbe Kate. Sie hat etwas in deiner Größe gestrickt.
tale-lit-window-yes = Ja sagen
    .done = Du isst alles auf. An der Tür sagt sie: „Danke, wer du auch bist. Er mochte nie Lauch.“
tale-lit-window-no = Nein sagen
    .done = „Nein“, sagt auch sie. Sie nimmt die Lampe aus dem Fenster und gibt dir das Öl.

tale-lone-gate = Das Tor
    .text = Die Mauer ist fort, die Stadt auch, und das Land. Der Posten hätte gern die Losung.
tale-lone-gate-guess = Raten
    .good = „Lass ich gelten“, sagt er. Er hat sie vor Jahren vergessen. Er teilt dir einen Helm zu.
    .bad = Er ist selig. Er hatte noch nie einen Feind.
tale-lone-gate-relieve = Ihn eine Nacht ablösen
    .done = Es regnet. Er schläft wie ein Kind, und am Morgen ist nur noch die Rüstung da.
tale-lone-gate-round = Außen herumgehen
    .done = „Das machen sie alle“, sagt er, nicht zu dir.

tale-ghost-wedding = Die Trauung
    .text = Sie starben auf dem Weg zur Kirche. Es fehlt nur jemand Lebendes als Zeuge, und etwas Geborgtes.
tale-ghost-wedding-lend = Ihnen deinen Puls borgen
    .done = Sie teilen ihn für einen Tanz. Er kommt etwas schnell zurück.
tale-ghost-wedding-object = Einspruch erheben
    .good = „Gott sei Dank“, sagen beide. Die Geschenke darfst du behalten.
    .bad = Die Familie der Braut erhebt sich.

tale-washerwoman = An der Furt
    .text = Sie schrubbt Blut aus einem Schal. Es ist dein Schal. „Erst Donnerstag“, sagt sie.
tale-washerwoman-ask = Fragen, wie es geschieht
    .done = Sie zeigt es dir mit einer Socke. Du wirst es erkennen, und es dich.
tale-washerwoman-help = Beim Schrubben helfen
    .good = Es geht raus. „Na so was“, sagt sie und streicht etwas durch.
    .bad = Es breitet sich aus. „Mittwoch“, sagt sie.

tale-snail-pilgrim = Auch unterwegs
    .text = Eine Schnecke mit geflicktem Haus und winziger Laterne. Sie hat denselben Weg. Ihr Licht ist aus.
    .again = Wieder die Schnecke, einen Meter weiter. Sie nickt dir kollegial zu. Ihr Licht ist aus.
tale-snail-pilgrim-light = Ihr Feuer geben
    .done = Es braucht so viel wie ein Osterfeuer. Sie bricht sofort auf, soweit du das beurteilen kannst.
tale-snail-pilgrim-carry = Sie eine Meile tragen
    .good = Zwei Jahre gespart. Sie sagt dir, was sie über Geduld weiß.
    .bad = Sie kehrt um, dorthin, wo du sie aufgehoben hast. Sie will es richtig machen.

tale-shadow-buyer = Der Schattenhändler
    .text = „Du benutzt ihn doch nie“, sagt er und öffnet die Schere. Hinter dir klammert sich dein Schatten an deine Ferse.
tale-shadow-buyer-sell = Verkaufen
    .done = Er wehrt sich nicht. Ein neuer wächst nach, doch der hält Abstand.
tale-shadow-buyer-buy = Einen von der Leine kaufen
    .done = Er gehörte einer Tänzerin. Die Schläge gehen immer dorthin, wo er ist.

tale-death-asleep = Mittag
    .text = Der Tod schläft an einem Heuhaufen, ohne Stiefel. Seine Liste liegt unter dem Hut.
tale-death-asleep-list = Die Liste ansehen
    .good = Du stehst vierzehnmal darauf, immer durchgestrichen. Beim letzten Mal steht: „Also wirklich.“
    .bad = Eine Augenhöhle öffnet sich. Er unterstreicht etwas.
tale-death-asleep-shade = Ihm Schatten machen
    .done = Eine Stunde lang stirbt nirgends jemand. Auch du spürst es.

tale-small-god = Ein kleiner Gott
    .text = Er ist der Gott dieses Stücks Graben. Sein letzter Gläubiger war ein Frosch.
    .again = Er hat jetzt einen zweiten Kiesel und nennt ihn den Dom. Er hat allen von dir erzählt.
tale-small-god-pray = An ihn glauben
    .good = Er wächst einen ganzen Zoll und wirkt das einzige Wunder, das er hat.
    .bad = Er müht sich. Deine linke Socke ist trocken. Er ist so stolz, dass du nichts sagst.
tale-small-god-plate = Die Kollekte nehmen
    .done = Sein Zorn trifft dich. Etwa wie eine Erbse, aber es wurmt.

tale-homeward-walker = Die andere Richtung
    .text = Eine Wanderin auf dem Rückweg. Ihre Laterne ist kalt. „Ich bin weit gekommen“, sagt sie. „Ist das in Ordnung?“
tale-homeward-walker-yes = Ja sagen und ihr leuchten
    .done = Sie schenkt dir ihre Stiefel. Sie will den Heimweg spüren, sagt sie.
tale-homeward-walker-no = Zum Weitergehen überreden
    .good = Sie dreht um. Eine Meile hast du Gesellschaft, und sie zeigt dir, was sie kann.
    .bad = Sie dreht um. Zwei Tage später findest du ihre Laterne und nimmst das Öl.

tale-first-robbery = Geld oder Leben
    .text = Er ist etwa zwölf, und die Armbrust zittert. Hinter einem Busch souffliert seine Mutter.
    .again = Derselbe Junge, mit aufgemaltem Schnurrbart. „Meine erste Kundschaft“, sagt er zum Busch.
tale-first-robbery-pay = Schlottern und zahlen
    .done = Er stolziert davon, einen Kopf größer. Seine Mutter steckt dir etwas für die Mühe zu.
tale-first-robbery-grip = Seinen Griff verbessern
    .good = Er geht heim und denkt über Jura nach. Du behältst die Armbrust.
    .bad = „So?“, sagt er.
tale-first-robbery-rob = Zeigen, wie es geht
    .done = Er hat es noch nicht gemerkt. Seine Mutter schon, und sie fragt, ob du Lehrlinge nimmst.

tale-old-mimic = Die alte Beißtruhe
    .text = Sie hat keine Zähne mehr, und die Scharniere stehen vor. Sie hält ganz still und hofft.
tale-old-mimic-fall = Darauf hereinfallen
    .done = Du schreist. Selig mümmelt sie sich bis zu deinem Ellbogen vor und hustet ihr Bestes aus.
tale-old-mimic-prise = Aufstemmen
    .good = Ihr ganzes Erspartes. Sie gibt sich als Kiste aus, bis du fort bist.
    .bad = Sie hat Enkel.

tale-long-game = Die lange Partie
    .text = Jeder Wanderer macht im Vorbeigehen einen Zug. Weiß könnte jetzt gewinnen, nach vierhundert Jahren.
tale-long-game-win = Matt setzen
    .done = Eine Lade mit dem Einsatz gleitet auf. Es ist sehr still. Jemand hinter dir hatte schon einen Zug bereit.
tale-long-game-play = Einen Bauern ziehen
    .done = Darunter liegt ein Zettel: „Hab’s auch gesehen.“ Unter allen Bauern liegen Zettel.

tale-parcel-from-home = Das Päckchen
    .text = Die Knoten sind von deiner Mutter. Es ist an einen Ort viel weiter vorn adressiert. Sie hält so viel von dir.
tale-parcel-from-home-open = Öffnen
    .done = Kuchen, hart geworden. Socken. „Brauchst nicht zu schreiben.“ Du bleibst eine Weile sitzen.
tale-parcel-from-home-send = Vorausschicken
    .done = Nun musst du wohl dort ankommen.

tale-old-second = Der Sekundant
    .text = Seit du vor dem Duell flohst, hält dein Sekundant die Degen. „Er wartet noch, Madame. Ein wenig tot.“
tale-old-second-fight = Den Termin wahrnehmen
    .done = „Sehr wohl, Madame. Ich sagte, Sie seien aufgehalten worden.“
tale-old-second-sorry = Um Verzeihung bitten
    .done = Keine Wunde hat je so geschmerzt. Er hilft dir in den Mantel. Auch den hat er aufbewahrt.

tale-prentice-lamp = Das Lehrstück
    .text = Deine allererste Lampe. Sie steht schief und rußt. Zwei haben ihre Initialen darunter geritzt.
tale-prentice-lamp-fill = Füllen und nichts ändern
    .done = Es kostet dich alles, sie nicht zu richten. In der Dämmerung kommen zwei sehr alte Leute und setzen sich.
tale-prentice-lamp-strip = Ausschlachten
    .done = Niemand wird je erfahren, dass sie von dir war. Es ist sehr dunkel an der Stelle.

tale-empty-belfry = Der leere Turm
    .text = Er hat genau die richtige Größe. Das Dorf ist herausgekommen und gibt sich Mühe, nicht zu fragen.
tale-empty-belfry-hang = Glocke für heute aufhängen
    .done = Sie schaffen zwei Hochzeiten und eine Flutwarnung. Du schläfst endlich einmal auf dem Rücken.
tale-empty-belfry-pass = Weitergehen
    .done = Ein guter Turm. Du bist noch nicht bereit, jemand zu sein, der mal eine Glocke trug.

tale-known-gate = Ein Tor, das er kennt
    .text = Der Hund bleibt stehen. Hier steht ein Napf mit einem anderen Namen, und auch auf den hört er.
tale-known-gate-wait = Ihn wählen lassen
    .good = Er geht für eine Stunde hinein. Er kommt mit einem Schinken heraus und sieht sich höchstens zweimal um.
    .bad = Es tagt fast, als er kommt. Du wusstest nicht, dass du so still stehen kannst.
tale-known-gate-whistle = Pfeifen
    .done = Er kommt sofort. Das täte er immer. Darum hättest du es lassen sollen.

tale-lost-property = Das Fundbüro
    .text = Der Schreiber hat eine Liste von allem, was du je nahmst, und ein Kästchen. Das nahm man dir.
tale-lost-property-return = Etwas zurückgeben
    .done = Im Kästchen liegt dein Name. Er ist ganz schlicht. Du probierst ihn an, als keiner hinsieht.
tale-lost-property-snatch = Das Kästchen nehmen
    .good = Falsches Kästchen. Aber hübsch.
    .bad = Es ist leer. „Es wirkt nur geschenkt“, sagt er und läutet nach dem Pförtner.

tale-twelfth-groom = Der Zwölfte
    .text = Ein Bräutigam auf einem Baum sieht deine schwarze Rose. „Ist sie sehr böse? Ich liebe sie ja.“
tale-twelfth-groom-go = Mit Handschuhen heimschicken
    .done = Mit dicken. Seltsam, dass keiner der elf darauf kam.
tale-twelfth-groom-stay = Von den Beeten erzählen
    .done = Er wirft dir den Ring zu und klettert höher.

tale-owed-hour = Eine Stunde
    .text = Sie hat eine Quittung. Der König nahm ihr einst eine Stunde: die, in der ihr Vater starb.
tale-owed-hour-give = Ihr eine von deinen geben
    .done = Genau so lange ist sie fort. „Er hat nichts gesagt“, sagt sie. „Aber ich war da.“
tale-owed-hour-buy = Die Quittung kaufen
    .done = Sie nimmt einen Groschen dafür. Eine vorzügliche Stunde, und du versuchst zu übersehen, was darin ist.

tale-no-fare = Kein Fährgeld
    .text = Niemand legte ihm eine Münze auf die Augen. Er ist sieben und lässt immer alle vor.
tale-no-fare-pay = Ihm den Obolus leihen
    .done = Abends liegt er wieder unter deiner Zunge, eiskalt, und schmeckt nach einem Ort mit Äpfeln.
tale-no-fare-stow = Ihn schwarzfahren lehren
    .good = Er setzt unter einer Herzogin über. Er lässt dir seine Murmeln da.
    .bad = Er kommt hinüber. Erwischt wirst du.

tale-damp-dragon = Der klamme Drache
    .text = Er ist ausgegangen. Er riecht das Feuer an dir und macht Männchen. In Windrichtung liegt ein Dorf mit Strohdächern.
tale-damp-dragon-light = Wieder anzünden
    .good = Er schnurrt und zeigt dir ein Kunststück. Er fliegt in die andere Richtung davon.
    .bad = Er niest.
tale-damp-dragon-hoard = Seinen Hort nehmen
    .done = Acht Löffel und eine Krone. Tropfend sieht er dir nach.

tale-last-snowman = Der letzte Schneemann
    .text = Er hat bis Mai durchgehalten, weil ein krankes Kind ihn vom Bett aus sieht. Er ist sehr müde.
tale-last-snowman-chill = Ihm deinen Frost geben
    .done = Bis Juni sollte es reichen. Oben setzt sich jemand auf.
tale-last-snowman-coal = Ihn gehen lassen
    .done = „Oh, danke“, sagt er und geht. Du winkst zum Fenster. Die Kohlen behältst du.

tale-early-echo = Das frühe Echo
    .text = „Hallo?“, sagt die Höhle. Das wolltest du gerade.
tale-early-echo-listen = Hören, was du gleich sagst
    .good = „Oh, Gold!“, sagt die Höhle. Du gehst hinein und sagst es.
    .bad = Die Höhle schreit. Du gehst nachsehen, warum.
tale-early-echo-silent = Aus Trotz schweigen
    .done = Die Höhle wartet. Du bekommst Kopfweh, aber die Zukunft sitzt nun etwas lockerer.

tale-dead-letters = Letzte Leerung
    .text = Ein Briefkasten, voll mit Post von Wanderern. Nie wurde er geleert. In allen Briefen steht: „Bin fast da.“
tale-dead-letters-post = Einen Fuhrmann bezahlen
    .done = An dreihundert Türen wird es klopfen. Du legst einen eigenen dazu. Es steht dasselbe drin.
tale-dead-letters-burn = Damit heizen
    .done = Sie brennen gut. In manchen war Geld, für die Kleinen.
