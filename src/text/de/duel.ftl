duel-kicker = Jemand versperrt dir den Weg als
    .reply = Die Antwort kommt als
duel-about = Jeder Schlag ist für dich gewählt. Zwei Minuten, ein Daumen.
duel-mark = Die Bestmarke
duel-best = Dein Bestwert
duel-bout = { $outcome ->
        [won] Sieg in { $rounds } { $rounds ->
            [one] Runde
           *[other] Runden
        }, mit { $left } % LP
       *[lost] Gefallen in Runde { $rounds }, der Wächter bei { $left } %
    }
    .assisted = { $line } (mit Hilfe)
duel-answer =
    .toReceiver = { $outcome ->
        [won] Dein Wächter { $name } fiel in { $rounds } Runden{ $tries ->
            [1] , beim ersten Versuch.
           *[other] , im besten von { $tries } Versuchen.
        }
       *[lost] Dein Wächter { $name } siegte{ $tries ->
            [1] {""}
            [2] {" "}zweimal
           *[other] {" "}{ $tries }-mal
        } und hatte noch { $left } %.
    }
    .bySender = { $outcome ->
        [won] Dein Wächter { $name } fiel gegen mich in { $rounds } Runden{ $tries ->
            [1] , beim ersten Versuch.
           *[other] , im besten von { $tries } Versuchen.
        }
       *[lost] Dein Wächter { $name } hat mich{ $tries ->
            [1] {""}
            [2] {" "}zweimal
           *[other] {" "}{ $tries }-mal
        } besiegt und hatte noch { $left } %.
    }
duel-rivalry = { $you } für dich, { $them } für die Gegenseite.
    .you = Du
    .them = Gegenseite
duel-newer = Teile dieses Wächters sind neuer als dein Spiel und wurden ersetzt. Aktualisiere, um den echten zu treffen.
duel-fight = Kämpfen
duel-to-title = Hauptmenü von Wardenroad
duel-missing = Kein Wächter hier
    .text = Ein Duell beginnt mit einem Link, doch diese Adresse enthält keinen.

duel-won = Der Wächter fällt
duel-lost = Der Wächter siegt
duel-verdict =
    .won = Der Weg gehört dir. Sag Bescheid.
    .beaten = Du hast die Marke geschlagen.
    .matched = Du hast die Marke genau eingestellt.
    .stands = Ein Sieg, doch die Marke hält.
    .lost = Jetzt kennst du seine Rhythmen.
    .nearer = Du kamst weiter als die Hand, die ihn schuf.
    .set = Diese Marke gilt es zu schlagen.
    .kept = Deine frühere Marke hält.
duel-table =
    .you = Du
    .best = Rekord
    .mark = Marke
    .rounds = Runden
    .hero = LP übrig
    .warden = LP des Wächters
    .perfects = Perfekt
    .assisted = Mit Hilfe
    .yes = Ja
    .no = Nein
    .percent = { $value } %
duel-invitation = Jetzt bist du Wächter: Bau drei Angriffe und revanchiere dich.
duel-reply = Revanche senden
duel-to-maker = Zu deinem Wächter
duel-again = Noch mal
duel-full-game = Zum ganzen Spiel

duel-message = Ich bin { $name } und versperre dir den Weg. „{ $greeting }“
    .reply = Jetzt wartet { $name } auf dich. „{ $greeting }“
    .about = Den Bosskampf habe ich selbst gebaut. Zwei Minuten, ohne Installation:
    .rivalry = Ich { $sender }, du { $receiver }.
    .mark = { $outcome ->
        [won] Schlag meine Marke: { $rounds } Runden, { $left } % LP übrig.
       *[lost] Ich habe ihn selbst nicht geschafft.
    }

wardens-heading = Erhaltene Wächter
wardens-count = { $count ->
        [0] Einen Link einfügen
       *[other] { $count } erhalten
    }
wardens-about = Die letzten zwanzig bleiben. Ab und zu versperrt einer davon auf deinen Reisen eine Spur.
wardens-none = Noch ist keiner gekommen. Verschick deinen, dann kommt bald einer.
wardens-unfought = Wartet noch auf dich
wardens-remove = { $name } entfernen
    .text = Der Wächter verlässt diese Liste und deine Wege. Sein Link bringt ihn zurück.
    .yes = Entfernen
