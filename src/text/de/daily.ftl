daily-heading = Tagesweg
daily-place = Land
daily-walker = Wanderer
daily-kit = Gepäck
daily-twist = Eigenart
daily-set-out = Aufbrechen
daily-resume = Fortsetzen
daily-practise = Noch mal
daily-race = { $count ->
        [one] Gegen den Geist
       *[other] Gegen { $count } Geister
    }
daily-to-road = Zum Weg
daily-own-run = Dein Lauf
daily-watch = Ansehen
daily-rival = Geteilter Lauf
daily-points = { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    }
daily-standing-finished = Dein erster Versuch brachte { $score }. Jeder weitere ist nur Übung.
daily-standing-abandoned = Du hast den ersten Versuch nicht beendet. Jeder weitere ist nur Übung.
daily-standing-practising = Dein begonnener Lauf ist Übung.
daily-standing-past = Der Tag dieses Weges ist vorbei. Ein Lauf darauf ist nur Übung.
daily-standing-early = Der Tag dieses Weges hat bei dir noch nicht begonnen. Bis dahin ist ein Lauf nur Übung.
daily-road-changed = Das Spiel wurde aktualisiert, und der Weg ist nun anders. Die Punkte stehen weiter nebeneinander, doch ein Lauf auf dem anderen Weg lässt sich nicht ansehen.
daily-no-replay = Dieser Lauf verläuft anders, als sein Link sagt, und lässt sich nicht ansehen.
daily-see-counted = Gewerteten Lauf zeigen
daily-see-result = Zum Ergebnis
daily-todays-road = Zum heutigen Weg
daily-unfinished = Weg vom { $date } beenden
daily-abandon = Den anderen Lauf aufgeben?
    .text = Dein Lauf vom { $date } ist nicht beendet. Brichst du hier auf, endet er, und jeder spätere Versuch dort ist nur Übung.
    .yes = Aufgeben
daily-paste = Hat dir jemand einen Lauf geschickt? Füge den Link ein, oder die ganze Nachricht.
daily-link-problem = { $problem } Hier ist solange der heutige Weg.
daily-link-noGhost = Der Link stammt aus der ersten Version des Spiels und enthält keinen Geist. Hier ist der Weg jenes Tages, der sich seitdem verändert hat.

daily-streak = { $days ->
        [0] Noch keine Serie
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
daily-next = Nächster Weg in { $hours } Std. { $minutes } Min.
daily-reward = Der erste Versuch jedes Tages bringt { $gems } Juwelen und einen Trank für deine Reise.{ $days ->
        [0] {""}
       *[other] {" "}Wartende Tränke: { $days } von 7.
    }
daily-day-won = Wächter besiegt
daily-day-lost = Gefallen
daily-day-missed = Nicht gespielt
daily-ending-won = Wächter in Reihe { $row } besiegt
    .own = Der Weg gehört dir
daily-ending-fell = In Reihe { $row } gefallen
    .own = Deine Laterne erlosch
daily-ending-outOfOil = In Reihe { $row } ging das Öl aus
    .own = Dein Öl ging aus
daily-widened = Mit größeren Paradefenstern gespielt.
daily-untimed = Ohne Timing gespielt.

daily-ahead = { $lead } Vorsprung
daily-behind = { $lead } Rückstand
daily-level = Gleichauf
daily-as-counted = Erster Versuch. Dieser zählt.
    .theirs = Erster Versuch.
daily-as-practice = Übung. Nur der erste Versuch am Tag selbst zählt.
    .theirs = Das war ein Übungslauf.
daily-table = Tabelle des Tages
daily-friend = Gast { $number }
daily-name = Name für { $friend }
daily-see-run = { $name }: { $score }. Lauf ansehen
daily-note-practice = Übung
daily-note-assisted = Mit Hilfen
daily-note-changed = Auf verändertem Weg
daily-picture = Bild teilen
    .counted = Erster Versuch
    .practice = Übung
    .me = Ich
daily-you = Du
daily-score = Punkte
daily-part-rows = Reihen geschafft
daily-part-fights = Kämpfe gewonnen
daily-part-terms = Wächter mit Auflage besiegt
daily-part-perfects = Perfekt, max. 9 pro Kampf
daily-part-rounds = Runden gebraucht
daily-reply = Antworten
daily-full-game = Zum ganzen Spiel
daily-message = Wardenroad · Tagesweg · { $date }
    .counted = 🏮 { $score }. Schlag meinen Geist:
    .practice = 🏮 { $score } beim Üben. Schlag meinen Geist:
    .reply-counted = 🏮 { $score } gegen deine { $theirs }. Du bist dran:
    .reply-practice = 🏮 { $score } beim Üben, gegen deine { $theirs }. Du bist dran:

daily-ghost-waits = { $count ->
        [one] Eine Geisterlaterne läuft mit.
       *[other] { $count } Geisterlaternen laufen mit.
    }
daily-ghost-lane-same = { $name } nahm dieselbe Spur.
daily-ghost-lane-0 = { $name } ging nach links.
daily-ghost-lane-1 = { $name } nahm die Mitte.
daily-ghost-lane-2 = { $name } ging nach rechts.
daily-ghost-lane-unknown = { $name } läuft mit.
daily-ghost-ahead = Du führst mit { $lead }.
daily-ghost-behind = Du liegst { $lead } zurück.
daily-ghost-level = Ihr seid gleichauf.
daily-ghost-out = { $count ->
        [one] { $name } erlosch in Reihe { $row }.
       *[other] Alle Geister sind erloschen.
    }
daily-oil = Öl übrig: { $drops }. Eine Runde kostet 2, ein Schlag 1.
daily-replay-play = Abspielen
daily-replay-pause = Pause
daily-replay-speed = Tempo { $speed }×
daily-replay-stop = Zum Ende
