trophy = Nimm Manöver oder Andenken
    .kind = { $take ->
        [move] Manöver: eine Technik
       *[keepsake] Andenken: wirkt immer
    }
    .pushes = Kommt in Reserve: { $name }
    .taken = { $take ->
        [move] Gelernt: { $name }
       *[keepsake] Eingesteckt: { $name }
    }
    .offered = Siege und wähle eins
    .waits = Die Trophäe wartet bei deinen Kräften.
keep = { $keeps ->
        [one] Behalte oder stärke eine Gabe
       *[other] Behalte oder stärke { $keeps } Gaben
    }
    .slots = { $kept } von { $most } festen Plätzen belegt
    .new-slot = Ein neuer Platz wird frei.
    .rest = Was du behältst, bleibt. Der Rest vergeht mit der Etappe.
    .full = Braucht den Platz einer behaltenen Gabe
    .keeping = Du behältst: { $name }
    .replace = Welche ersetzen?
    .lost = Die gewählte geht verloren.
    .taken = { $rank ->
        [1] Behalten: { $name }
        [2] Behalten: { $name } II
       *[3] Behalten: { $name } III
    }
    .leave = Weitergehen, ohne eine Gabe zu behalten?
    .fades = { $count ->
        [one] Mit dieser Etappe vergeht: { $names }.
       *[other] Mit dieser Etappe vergehen: { $names }.
    } Die Wahl wartet bis zum nächsten Wächter.

build-cost = { $cost ->
        [-1] Bringt 1 Energie.
        [0] Kostet nichts.
       *[other] Kostet { $cost } Energie.
    }
build = Deine Kräfte
build-tab-powers = Gaben
build-tab-skills = Techniken
build-tab-keepsakes = Andenken
build-tab-trophies = Trophäen
build-busy = Im Kampf lässt sich das nicht ändern.
build-damage = Dieser Kampf: { $dealt } Schaden
    .last = Letzter Kampf: { $dealt } Schaden
    .rest = Alles andere
build-boons = Gaben
    .none = Noch keine. Stufen, Eliten und Schreine bringen sie.
    .lasting = Bleibend
    .fading = Nur diese Etappe
    .keep = Besiege den Wächter, um eine zu behalten.
    .falls = Nach dieser Etappe wieder { $rank }
build-near = Eine Gabe fehlt
    .needs = Du hast: { $held }. Dir fehlt: { $missing }.
build-others = Wirkt außerdem
build-weapon = Von deiner Waffe
    .forks = { $uses ->
        [0] Wandelt sich nach dem nächsten Sieg
        [one] Wandelt sich nach { $uses } Einsatz
       *[other] Wandelt sich nach { $uses } Einsätzen
    }
build-spares = Weitere Techniken
    .rule = Deine Hand hält die letzten { $most }, die du wählst.
    .held = Auf der Hand
    .next = Auf der Hand, weicht als Nächstes
build-carried = Dabei: { $carried } von { $most }
    .rule = Nur was du dabeihast, wirkt. Wähle eins zum Einstecken oder Weglegen.
    .held = Dabei
    .next = Dabei, weicht als Nächstes
build-trophies =
    .rule = Jeder besiegte Wächter gibt sein Manöver oder sein Andenken.
