maker-leave = Wächter verlassen
maker-strike = Tippe zum Schlagen
    .beckon = Tippen

maker-prompt = { $move ->
        [1] Tippe deinen ersten Angriff: bis zu vier Schläge.
        [2] Nun den zweiten. Versuch Verzögern, Finte oder Strahl.
       *[3] Und den dritten. Mach ihn richtig gemein.
    }
    .untimed = Angriff { $move } von 3: Wähle in Ruhe bis zu vier Schläge.
    .ready = „{ $name }“. Behalte ihn, nimm einen anderen oder tippe selbst.
    .done = Alle drei sind fair eingerastet. Benenne deinen Wächter oder tippe einen Angriff neu.
maker-moves = Deine drei Angriffe
maker-blow = Schläge
    .plain = Einfach
    .held = Verzögert
    .feint = Finte
    .beam = Strahl
maker-ready = Vorlage
    .is = { $name } ({ $blows })
maker-next = Benennen

maker-pick =
    .given = Name
    .epithet = Beiname
    .greeting = Gruß
    .land = Sein Land
maker-shuffle = Mischen
maker-greeting = „{ $greeting }“
maker-mark = Deine Marke: { $mark }
    .none = Schick ihn gleich los, oder kämpfe erst selbst und setze die Marke.
maker-to-rhythms = Zu den Angriffen
maker-try = Erst kämpfen
maker-send = Senden
