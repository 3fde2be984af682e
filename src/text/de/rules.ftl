skill-strike = Hieb
skill-brace = Deckung
skill-ember-cleave = Glutspalter
skill-riposte = Riposte
skill-flurry = Hiebhagel
skill-envenom = Vergiften
skill-rend = Aufreißen
skill-whirlwind = Wirbelwind
skill-sunder = Bersten
skill-shield-slam = Schildstoß
skill-skewer = Aufspießen
skill-set-spear = Speerwall
skill-reap = Mahd
skill-last-rites = Letzte Ölung
skill-take-aim = Zielen
skill-volley = Salve
skill-frost-ring = Frostring
skill-starfall = Sternenfall
skill-cinder = Glutfunke
skill-ignite = Entzünden
skill-ricochet = Abpraller
skill-orbit = Kreisbahn
skill-war-cry = Kriegsruf
skill-headbutt = Kopfstoß
skill-vanish = Abtauchen
skill-still-mind = Stiller Geist
skill-decree = Erlass
skill-mend = Flicken
skill-flare = Lohe
skill-bramble = Dornicht
skill-blood-price = Blutpreis
skill-thunderclap = Donnerschlag
skill-potion = Trank
skill-firepot = Feuertopf
skill-bitterroot = Bitterwurz
skill-flashpowder = Blitzpulver
counter-counter = Konter
finisher-finisher = Nachschlag
road-road = Der Weg

skill-wildfire = Lauffeuer
skill-tempered-cleave = Stahlspalter
skill-lightning-riposte = Blitzriposte
skill-guarded-riposte = Sichere Riposte
skill-blur = Schemen
skill-opening-cuts = Anschnitt
skill-nightshade = Nachtschatten
skill-quicken-venom = Schnelles Gift
skill-hamstring = Sehnenschnitt
skill-butcher = Schlachten
skill-cyclone = Zyklon
skill-blood-wheel = Blutrad
skill-quake = Beben
skill-shatter = Zerschmettern
skill-bastion = Bastion
skill-battering-ram = Rammbock
skill-pinning-skewer = Festnageln
skill-chain-skewer = Kettenspieß
skill-pike-wall = Pikenwall
skill-impale = Pfählen
skill-soul-reap = Seelenmahd
skill-winnow = Worfeln
skill-requiem = Requiem
skill-grave-gift = Grabgabe
skill-hawk-eye = Falkenauge
skill-snap-shot = Schnellschuss
skill-arrow-storm = Pfeilsturm
skill-heartseeker = Herzsucher
skill-whiteout = Schneesturm
skill-ice-lance = Eislanze
skill-meteor-shower = Meteorregen
skill-pole-star = Polarstern
skill-cinder-spray = Funkenregen
skill-slow-coal = Schwelkohle
skill-detonate = Sprengen
skill-fan-flames = Anfachen
skill-wild-ricochet = Querschläger
skill-homing-ring = Suchring
skill-razor-orbit = Klingenbahn
skill-warding-orbit = Schutzbahn

skill-wild-charge = Ansturm
skill-last-dance = Letzter Tanz
skill-stolen-hour = Stundenraub
skill-strangle = Würgegriff
skill-slumber = Schlummer
skill-skyfall = Himmelssturz
skill-sweeping-beam = Leuchtkegel
skill-ride-down = Niederreiten
skill-fare = Fährgeld
skill-knell = Grabgeläut
skill-reforge = Umschmieden
skill-snuff = Auslöschen
skill-moon-dust = Mondstaub
skill-riddle = Rätsel
skill-four-heads = Vier Köpfe
skill-calving = Eisbruch
skill-festival-fire = Feuerwerk
skill-breach = Walsprung
skill-rebirth = Wiedergeburt
skill-daybreak = Morgenrot

stance-steady = Ruhig
    .rule = Schläge kommen, wie sie sind.
stance-braced = Gedeckt
    .rule = Paradefenster sind 50 % größer.
stance-open = Offen
    .rule = Du stehst offen: Schläge treffen dich ×1,5.
stance-riposte = Riposte
    .rule = Frühes Drücken bringt keinen Block.
say-blow = { $style ->
       *[plain] einfach
        [held] verzögert
        [feint] Finte
        [beam] Strahl
    }
say-named = { $name } – { $does }
rival-gather = Laterne hoch
rival-reckoning = Abrechnung
rival-onslaught = Wegsperre
rhythm-single = Einzeln
rhythm-double = Doppelt
rhythm-gallop = Galopp
rhythm-held = Verzögert
rhythm-feint = Finte
rhythm-unparryable = Unparierbar
rhythm-held-double = Verzögert, dann schnell
rhythm-late-second = Schnell, dann verzögert
rhythm-feint-double = Finte, dann schnell
rhythm-drumroll = Zweimal doppelt
rhythm-stampede = Galopp, dann verzögert
rhythm-toll = Dreimal verzögert
rhythm-beam = Strahl
rhythm-beam-quick = Strahl, dann schnell
rhythm-quick-beam = Schnell, dann Strahl
rhythm-two-beams = Zwei Strahlen
rhythm-masque = Finte, dann Galopp

status-burn = Brand
status-poison = Gift
status-bleed = Blutung
status-chill = Kälte
status-weaken = Schwäche
status-exposed = Blöße
status-stun = Betäubung
status-hex = Fluch
status-rot = Fäule
status-doom = Unheil
status-regen = Genesung
status-rage = Wut
status-shell = Panzer
status-veil = Schleier
status-ward = Schutz
status-thorns = Dornen
status-focus = Fokus
status-spark = Funke
status-clarity = Klarheit
status-blessing = Segen
status-hunger = Hunger

rule-greenway = Fester Tritt
rule-bloomvale = Schwerer Pollen
rule-sunsands = Hoher Mittag
rule-mirewood = Stilles Wasser
rule-frostmarch = Eiseskälte
rule-skyreach = Rückenwind
rule-stormcoast = Blitzschlag
rule-duskvale = Lange Schatten
rule-gloomfen = Laternenland
rule-ashfall = Letzte Glut
rule-emberdeep = Ofenluft
rule-voidreach = Dünne Welt
rule-vengeful = Rachsüchtig
rule-prepared = Gewappnet
rule-desperate = Verzweifelt
rule-unbowed = Ungebeugt
rule-cruel = Grausam
rule-tireless = Rastlos
rule-thorned = Dornig
rule-armoured = Gepanzert
rule-vampiric = Vampirisch
rule-frenzied = Rasend
rule-venomous = Giftig
rule-shrouded = Verhüllt
rule-smouldering = Schwelend
rule-draining = Zehrend
rule-glass = Glastag
rule-surge = Springflut
rule-duel = Duelltag
rule-wildfire = Feuertag
rule-siege = Belagerung
rule-blood-moon = Blutmond
rule-brittle = Morsche Knochen
rule-thunder = Donnertag
rule-fog = Dichter Nebel
rule-avalanche = Lawine
rule-bright = Helle Laterne
rule-powder = Pulverfässer

rule-enraged = Erzürnt
rule-winded = Außer Atem
rule-empty-pouch = Leere Taschen
rule-rising = Wachsender Zorn
rule-plated = Geharnischt
rule-bloodied = Verwundet
rule-unshielded = Schildlos
rule-omen-thorns = Omen der Dornen
rule-omen-embers = Omen der Glut
rule-omen-wrath = Omen des Zorns
rule-omen-iron = Omen des Eisens
rule-omen-mist = Omen des Nebels
rule-omen-weariness = Omen der Müdigkeit
rule-omen-roots = Omen der Wurzeln
rule-omen-blight = Omen der Fäule
rule-wary = Wachsame Gegner
rule-bitter-draughts = Bittere Tränke
rule-guttering = Flackern
prize-item = Ausrüstung
prize-purse = Börse
prize-lesson = Lektion
prize-salve = Salbe
prize-oil = Lampenöl
prize-potion = Trank
prize-firepot = Feuertopf
bounty-lightning = Blitzschnell
bounty-swift = Kurzer Prozess
bounty-barehanded = Blanker Stahl
bounty-breaker = Brecher
bounty-untouched = Unberührt
bounty-sure-handed = Sichere Hand
bounty-patient = Geduld
bend-mud = Morast
bend-ice = Glatteis
bend-updraught = Aufwind
bend-fog = Nebel
bend-hot-ground = Heißer Boden
bend-dark = Das Dunkel

talent-might = Stärke
talent-guard = Abwehr
talent-vigor = Zähigkeit
talent-precision = Präzision
stat-health = { $change } LP
stat-power = { $change } Grundschaden
stat-startEnergy = { $change } Startenergie
stat-cost = { $change } Technikkosten
stat-vigor = { $change } % LP
stat-damage = { $change } % Schaden
stat-defence = { $change } % Abwehr
stat-frailty = { $change } % erlittener Schaden durch Schläge
stat-window = { $change } % Paradefenster
stat-stagger = { $change } % Taumel
stat-counter = { $change } % Konterschaden
stat-finisher = { $change } % Nachschlag-Schaden
stat-shield = { $change } % Schild
stat-healing = { $change } % Heilung
stat-gold = { $change } % Gold
stat-xp = { $change } % EP
stat-luck = { $change } % Glück

say-trigger = { $clauses }{ $once ->
        [round] , einmal pro Runde.
        [fight] , einmal pro Kampf.
       *[always] .
    }
say-given = { $given }: { CAPITAL($result) }
say-occasion = { $stance }, { $when }
say-series = { $first }, { $next }
say-and = { $first } und { $next }
say-paragraph = { $first } { $next }
say-rise = { $from } → { $to }
say-grows = { $side ->
        [foe] Auf dem Gegner wächst { $status } um { $percent } % pro Runde.
        [foes] Auf Gegnern wächst { $status } um { $percent } % pro Runde.
       *[hero] Auf dir wächst { $status } um { $percent } % pro Runde.
    }
say-subject = { $side ->
        [foe] Der Gegner { $operations }
        [foes] Jeder Gegner { $operations }
       *[hero] { $operations }
    }
say-stats = { $side ->
        [foes] Gegner haben { $stats }.
       *[hero] { $stats }.
    }
say-operations = { $operations }.
say-repeated = { $object } ×{ $times }
say-dose = { $status } ×{ $amount }
    .portion = { $status } ({ $amount })
    .outcome = { $status } ×{ $amount } ({ $outcome })
say-outcome = { $span ->
        [hit] { $points } je Treffer
        [round] { $points } pro Runde
       *[all] insgesamt { $points }
    }
say-stacks = { $status } { $stacks }
say-notches = Kerben bisher: { $count }.
say-stacking = Jeder Stapel gibt { $stats }.
say-stuns = { $side ->
        [hero] Du kannst keine Techniken einsetzen.
       *[foe] Das Manöver muss warten.
    }
say-fade = { $fade ->
        [third] Sinkt jede Runde um ein Drittel.
        [half] Halbiert sich jede Runde.
        [all] Endet mit der Runde.
       *[single] Verliert jede Runde einen Stapel.
    }
say-hit = { $times ->
        [1] Triff mit { $force }.
        [2] Triff zweimal mit { $force }.
       *[other] Triff { $times }-mal mit { $force }.
    }
    .all = { $times ->
        [1] Triff alle Gegner mit { $force }.
        [2] Triff alle Gegner zweimal mit { $force }.
       *[other] Triff alle Gegner { $times }-mal mit { $force }.
    }
say-stagger = { $times ->
        [1] Verursache { $amount } Taumel.
       *[other] Jeder Treffer verursacht { $amount } Taumel.
    }
say-blocks = Erhalte Schild für { $percent } % des kommenden Schadens.
say-counter = Jede perfekte Parade dieser Runde kontert mit { $force }.
say-attack = { $rhythm }: { $times ->
        [1] { $force }.
       *[other] { $times } Schläge mit je { $force }.
    }
say-beam = Drücke, wenn sich der erste Ring des Strahls schließt, und lass beim zweiten los.
say-unparryable = { $brace ->
        [none] Brich den Gegner, bevor er zuschlägt.
       *[other] Nutze { $brace } oder brich den Gegner.
    }
say-resolve = { $brace ->
        [none] Brich den Gegner oder bring ihn mit { $damage } zum Stocken.
       *[other] Nutze { $brace }, brich den Gegner oder bring ihn mit { $damage } zum Stocken.
    }
    .parryable = Bring den Gegner mit { $damage } zum Stocken.
say-afflicts = Ohne Parade: Der Gegner { $operations }.
    .unparryable = Wenn kein Schild alles abfängt: Der Gegner { $operations }.
say-charge = Holt zu einem großen Schlag aus. Brich den Gegner, um das zu verhindern.
say-item = { $base } { $affix }
say-term = { $term } · { $meaning }
say-pays = Belohnung: { $pay }.
say-sight = { $rows ->
        [1] Du siehst nur die nächste Reihe.
       *[other] Du siehst nur { $rows } Reihen weit.
    }
    .flame = Du siehst pro Flamme eine Reihe weit, die nächste immer.
say-reach = { $least ->
        [0] Du erreichst jede Spur.
       *[other] Du kannst deine Spur nicht halten, erreichst aber beide anderen.
    }
say-staying = Spur halten: { $toll }.
say-crossing = Spur wechseln: { $toll }.
ask-round = Gewinne bis Runde { $limit }
ask-skills = { $limit ->
        [0] Nutze keine Technik
        [one] Nutze höchstens eine Technik
       *[other] Nutze höchstens { $limit } Techniken
    }
ask-breaks = { $limit ->
        [one] Brich einen Gegner
        [2] Brich zweimal Gegner
       *[other] Brich { $limit }-mal Gegner
    }
ask-perfects = { $limit ->
        [one] Pariere einmal perfekt
       *[other] Pariere { $limit }-mal perfekt
    }
ask-taken = { $limit ->
        [0] Verliere keine LP
       *[other] Verliere höchstens { $limit } LP
    }
ask-braces = { $limit ->
        [one] Nutze einmal Deckung
        [2] Nutze zweimal Deckung
       *[other] Nutze { $limit }-mal Deckung
    }
rewrite-echo = { $moment ->
        [parry] Deine Effekte bei einer Parade wirken zweimal.
        [roundStart] Deine Effekte zu Rundenbeginn wirken zweimal.
        [roundEnd] Deine Effekte am Rundenende wirken zweimal, auch Brand oder Gift auf dir.
        [break] Deine Effekte beim Brechen eines Gegners wirken zweimal.
       *[afflict] Deine Effekte beim Verursachen eines Leidens wirken zweimal.
    }
rewrite-twice = { $tag ->
        [strike] Jeder Hieb wirkt zweimal.
        [brace] Jede Deckung wirkt zweimal.
        [heavy] Jede schwere Technik wirkt zweimal und kostet nur einmal.
        [supply] Jeder Vorrat wirkt zweimal.
       *[skill] Jede Technik wirkt zweimal und kostet nur einmal.
    }
rewrite-barred = { $tag ->
        [strike] Du kannst keinen Hieb einsetzen.
        [brace] Du kannst nicht in Deckung gehen.
        [heavy] Du kannst keine schweren Techniken einsetzen.
        [supply] Du kannst keine Vorräte nutzen.
       *[skill] Du kannst keine Techniken einsetzen.
    }
rewrite-lasts = { $status } klingt nie ab, weder auf Gegnern noch auf dir.
rewrite-stance = { $stance ->
        [open] Nach jeder Aktion stehst du offen: Schläge treffen dich ×1,5.
       *[other] Jede Aktion bringt dich in die Haltung „{ $name }“.
    }
rewrite-bloodPays = Fehlende Energie für Techniken zahlst du mit { $price } pro Punkt.
rewrite-noGuard = Frühes Drücken bringt keinen Block.
rewrite-parryIsPerfect = Jede Parade ist perfekt.
rewrite-parriesAll = Du kannst Unparierbares parieren.
rewrite-shieldLasts = Dein Schild bleibt von Runde zu Runde, bis zur Höhe deiner max. LP.
rewrite-boonsHit = Schaden durch Gaben zählt als Treffer und löst dessen Effekte aus.
rewrite-flameLasts = Bei höchstens { $flame } Flammen kostet eine Spur ohne Kampf nichts.

when-fightStart = zu Kampfbeginn
    .foe = zu Kampfbeginn
when-roundStart = jede Runde
    .foe = jede Runde
when-roundEnd = am Rundenende
    .foe = am Rundenende
when-every = { $moment ->
        [roundEnd] nach je { $rounds } Runden
       *[other] alle { $rounds } Runden
    }
when-act = { $how ->
        [strike] bei einem Hieb
        [brace] bei Deckung
        [skill] nach einer Technik
        [heavy] nach einer schweren Technik
        [stolen] nach einem gestohlenen Manöver
        [supply] nach Einsatz eines Vorrats
       *[any] bei einer Aktion
    }
    .foe = nach seinem Manöver
when-aim = { $how ->
        [strike] bei einem Hieb
        [skill] bei einer Technik
        [heavy] bei einer schweren Technik
        [stolen] bei einem gestohlenen Manöver
       *[any] beim nächsten Angriff
    }
    .foe = beim nächsten Angriff
when-deal = { $how ->
        [boon] bei Gaben
        [counter] bei Kontern
        [status] bei Leiden
       *[skill] bei deinen eigenen Aktionen
    }
when-hit = { $how ->
        [strike] wenn ein Hieb trifft
        [skill] wenn eine Technik trifft
        [heavy] wenn eine schwere Technik trifft
        [companion] wenn ein Biss trifft
       *[any] bei einem Treffer
    }
    .foe = { $how ->
        [miss] wenn du eine Parade verpatzt
       *[any] bei gegnerischem Treffer
    }
when-struck = { $how ->
        [guard] bei einem Block
        [miss] wenn du eine Parade verpatzt
       *[any] wenn du getroffen wirst
    }
    .foe = { $how ->
        [strike] wenn dein Hieb trifft
        [skill] wenn du mit einer Technik triffst
        [heavy] wenn du mit einer schweren Technik triffst
        [counter] wenn du triffst, auch mit einem Konter
       *[any] wenn du triffst
    }
when-parry = { $how ->
        [perfect] bei perfekter Parade
       *[any] bei einer Parade
    }
    .foe = { $how ->
        [perfect] wenn du perfekt parierst
       *[any] wenn du parierst
    }
when-finisher = nach einem Nachschlag
when-afflict = { $how ->
        [named] wenn du { $status } verursachst
       *[any] wenn du ein Leiden verursachst
    }
when-heal = wenn du dich heilst
when-break = wenn du einen Gegner brichst
    .foe = wenn du ihn brichst
when-kill = wenn du einen Gegner tötest
when-death =
    .foe = bei seinem Tod

if-stance = in der Haltung „{ $stance }“
    .foe = gegen deine Haltung „{ $stance }“
if-broken = wenn der Gegner gebrochen ist
    .foe = solange gebrochen
if-repeated = wenn du deine letzte Aktion wiederholst
if-varied = wenn du die Aktion wechselst
if-round = { $is ->
        [atLeast] ab Runde { $value }
       *[below] { $value ->
            [2] in der ersten Runde
           *[other] vor Runde { $value }
        }
    }
if-foes = { $is ->
        [atLeast] bei mindestens { $value } Gegnern
       *[below] bei nur einem Gegner
    }
if-streak = ab { $value } Paraden in Folge
if-having = { $who ->
        [you] falls du { $what } hast
        [it] bei { $what }
       *[target] falls der Gegner { $what } hat
    }
having-healthPercent = { $is ->
        [atLeast] mindestens { $value } % LP
       *[below] unter { $value } % LP
    }
having-shield = { $is ->
        [atLeast] Schild
       *[below] keinerlei Schild
    }
having-energy = { $is ->
        [atLeast] mindestens { $value } Energie
       *[below] { $value ->
            [1] keine Energie mehr
           *[other] unter { $value } Energie
        }
    }
having-flame = { $is ->
        [atLeast] mindestens { $value } { $value ->
            [one] Flamme
           *[other] Flammen
        }
       *[below] { $value ->
            [1] keine Flamme
           *[other] unter { $value } Flammen
        }
    }
having-stacks = { $is ->
        [below] keinerlei { $status }
       *[atLeast] { $value ->
            [1] { $status }
           *[other] { $status } ×{ $value }
        }
    }

do-damage = { $to ->
        [self] erleide { $amount }
        [enemies] verursache bei allen Gegnern { $amount }
        [them] verursache bei ihnen { $amount }
        [rest] verursache bei den übrigen Gegnern { $amount }
       *[other] verursache { $amount }
    }
    .foe = { $to ->
        [self] erleidet { $amount }
        [allies] verursacht bei Verbündeten { $amount }
       *[other] verursacht bei dir { $amount }
    }
do-hit = { $to ->
        [enemies] triff alle Gegner mit { $amount }
        [them] triff sie mit { $amount }
        [rest] triff die übrigen Gegner mit { $amount }
       *[other] triff mit { $amount }
    }
do-heal = heile dich um { $amount }
    .foe = { $to ->
        [allies] heilt Verbündete um { $amount }
        [other] heilt dich um { $amount }
       *[self] heilt sich um { $amount }
    }
do-shield = erhalte Schild in Höhe von { $amount }
    .foe = { $to ->
        [allies] gibt Verbündeten Schild in Höhe von { $amount }
       *[self] erhält Schild in Höhe von { $amount }
    }
do-stagger = { $to ->
        [enemies] verursache bei allen Gegnern { $amount } Taumel
        [them] verursache bei jedem { $amount } Taumel
       *[other] verursache { $amount } Taumel
    }
    .foe = { $to ->
        [allies] verursacht bei Verbündeten { $amount } Taumel
       *[self] erleidet { $amount } Taumel
    }
do-status = { $to ->
        [less] verliere { $amount }
        [self] erhalte { $amount }
        [enemies] belege alle Gegner mit { $amount }
        [them] belege sie mit { $amount }
        [rest] belege die übrigen Gegner mit { $amount }
       *[other] belege das Ziel mit { $amount }
    }
    .foe = { $to ->
        [less] verliert { $amount }
        [self] erhält { $amount }
        [allies] gibt Verbündeten { $amount }
       *[other] belegt dich mit { $amount }
    }
do-cleanse = verliere alle Leiden
    .foe = verliert alle Leiden
do-remove = { $to ->
        [self] verliere alle Stapel { $amount }
       *[other] entferne { $amount } vom Ziel
    }
    .foe = { $to ->
        [self] verliert { $amount }
        [allies] entfernt { $amount } von Verbündeten
       *[other] nimmt dir { $amount }
    }
do-boost = triff mit { $amount } % Schaden
    .foe = trifft mit { $amount } % Schaden
do-multiply = verursache Schaden ×{ $amount }
    .growing = steigere den Schadensfaktor um { $amount } %
do-notch = erhalte { $amount }
do-clear = verliere diese Kerben
do-again = handle erneut
do-energy = { $to ->
        [less] verliere { $amount } Energie
       *[self] erhalte { $amount } Energie
    }
    .foe = { $to ->
        [less] entzieht dir { $amount } Energie
       *[self] gibt dir { $amount } Energie
    }
do-flame = { $to ->
        [less] verbrenne
       *[self] erhalte
    } { $amount } { $amount ->
        [one] Flamme
       *[other] Flammen
    }
    .foe = { $to ->
        [less] stiehlt dir
       *[self] gibt dir
    } { $amount } { $amount ->
        [one] Flamme
       *[other] Flammen
    }
do-summon = ruft { $amount } zu Hilfe

points-damage = { $amount } Schaden
    .portion = { $amount } als Schaden
points-heal = { $amount } LP
    .portion = { $amount }
points-notch = { $amount ->
        [1] eine Kerbe
       *[other] { $amount } Kerben
    }
    .portion = { $amount } als Kerben
portion-power = { $percent } % des Grundschadens
portion-maxHealth = { $who ->
        [you] { $percent } % deiner max. LP
       *[it] { $percent } % der max. LP
    }
portion-missingHealth = { $who ->
        [you] { $percent } % deiner fehlenden LP
        [it] { $percent } % der eigenen fehlenden LP
       *[target] { $percent } % der fehlenden LP des Gegners
    }
portion-shield = { $who ->
        [you] { $percent } % deines Schilds
       *[it] { $percent } % des eigenen Schilds
    }
portion-stacks = { $who ->
        [you] { $percent } % deiner Stapel { $status }
        [it] { $percent } % der eigenen Stapel { $status }
       *[target] { $percent } % der gegnerischen Stapel { $status }
    }
portion-damage = { $percent } % des Schadens
portion-blow = { $percent } % des Schlagschadens
portion-health = { $who ->
        [you] { $percent } % deiner LP
       *[it] { $percent } % der eigenen LP
    }
portion-overkill = { $percent } % des überschüssigen Schadens
portion-healed = { $percent } % der Heilung
portion-notches = { $percent } % der Kerben
per-stacks = { $who ->
        [you] { $operation } pro Stapel { $status } auf dir
        [it] { $operation } pro eigenem Stapel { $status }
       *[target] { $operation } pro Stapel { $status } auf dem Gegner
    }
per-energy = { $operation } pro Energie, die du hast
per-flame = { $operation } pro Flamme in deiner Laterne
per-round = { $operation } pro gekämpfter Runde
per-foes = { $operation } pro lebendem Gegner
per-streak = { $operation } pro Parade in Folge
per-spent = { $operation } pro verbrauchter Energie
per-notches = { $operation } pro Kerbe
per-afflictions = { $who ->
        [you] { $operation } pro Leiden auf dir
        [it] { $operation } pro eigenem Leiden
       *[target] { $operation } pro Leiden des Gegners
    }

stake-heals = Heilt bis zu { $health }
stake-points = +{ $points } Punkte
stake-nothing = Nichts weiter
gift-health = { $change } % LP
gift-flame = { $change } { $count ->
        [one] Flamme
       *[other] Flammen
    }
gift-gold = { $change } Gold
gift-gems = { $change } { $count ->
        [one] Juwel
       *[other] Juwelen
    }
gift-xp = { $change } EP
gift-boons = { $count ->
        [one] Eine Gabe
       *[other] { $count } Gaben
    }
gift-wildBoons = { $count ->
        [one] Eine wilde Gabe
       *[other] { $count } wilde Gaben
    }
gift-keeps = { $count ->
        [one] Eine Gabe mehr behalten
       *[other] { $count } Gaben mehr behalten
    }
gift-bagSlots = { $change } Plätze im Beutel
gift-fortune = Deine nächsten { $count } Funde würfeln zweimal um Seltenheit
gift-drop = { $slot ->
        [set] Ein Set-Teil
        [weapon] Eine Waffe
        [armour] Eine Rüstung
        [helm] Ein Helm
        [boots] Stiefel
        [charm] Ein Talisman
       *[any] Ein Gegenstand
    }
    .rare = { $thing } ({ $rarity } oder besser)
gift-supply = { $supply } ×{ $count }
gift-status = { $status } im nächsten Kampf
rarity-0 = Schlicht
rarity-1 = Gut
rarity-2 = Selten
rarity-3 = Episch
rarity-4 = Legendär
rarity-5 = Mythisch
