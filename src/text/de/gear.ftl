gear-equip = Anlegen
gear-unequip = Ablegen
gear-worn = Angelegt
    .all = Angelegte Ausrüstung
gear-bare = Nichts
gear-busy = Im Kampf lässt sich die Ausrüstung nicht wechseln.
gear-skins = Skins
gear-health = { $health } LP
gear-power = { $power } Grundschaden
gear-gain = { $side ->
        [1] ▲ { $percent } %
        [-1] ▼ { $percent } %
       *[0] =
    }
    .said = { $side ->
        [1] Etwa { $percent } % stärker
        [-1] Etwa { $percent } % schwächer
       *[0] Gleich stark
    }
gear-against = Statt „{ $worn }“:
gear-loses = Du verlierst: { $line }
gear-stowed = In den Beutel: { $items }.
gear-donned = Angelegt: { $item }.
gear-raised = Auf St. { $level }
gear-set = Set „{ $set }“ · { $pieces } angelegt
    .bonus = Bonus des Sets „{ $set }“ für { $needed } Teile
gear-sets = Sets
gear-bonus = { $needed } Teile: { $bonus }
gear-room = { $used }/{ $slots } Plätze
gear-empty = Dein Beutel ist leer. Der Weg wird das ändern.
    .filtered = Nichts dieser Art.
gear-filter = Zeigen
    .all = Alles
gear-order = Ordnen
gear-order-best = Beste zuerst
gear-order-worst = Schwächste zuerst
gear-order-rarity = Nach Seltenheit
gear-order-level = Nach Stufe
gear-order-slot = Nach Art
gear-order-newest = Neueste zuerst
gear-lots = Sammelverkauf
    .rule = { $where ->
        [trader] Was besser ist als deine Ausrüstung, bleibt.
       *[road] Was besser ist als deine Ausrüstung, bleibt. Ein Händler zahlt mehr.
    }
gear-named = { $name } ({ $rarity }, St. { $level })
gear-precious = { $why ->
        [upgrade] Das ist besser als das, was du trägst.
        [set] Das ist Teil eines Sets.
       *[rare] Wenige Funde sind so selten.
    }
    .lot = { $count ->
        [one] Eines davon ist kostbar: besser als deine Ausrüstung, ein Set-Teil oder mindestens episch.
       *[other] { $count } davon sind kostbar: besser als deine Ausrüstung, Set-Teile oder mindestens episch.
    }
gear-sale = { $count ->
        [one] „{ $item }“ verkaufen?
       *[other] { $count } Gegenstände verkaufen?
    }
    .terms = { $where ->
        [trader] Du erhältst { $gold } Gold und kannst zurückkaufen, bis du weitergehst.
       *[road] Du erhältst { $gold } Gold. Einen Rückkauf gibt es nicht.
    }
gear-back = Rückkauf
    .rule = Verkauftes wartet unter „Kaufen“ zum selben Preis, bis du weitergehst.
gear-full = Dein Beutel ist voll
    .sells = Gehst du weiter, verkaufst du für { $gold } Gold: { $items }.
    .short = { $count ->
        [one] Es ist nur noch Kostbares übrig. Wähle selbst eins zum Verkauf.
       *[other] Es ist nur noch Kostbares übrig. Wähle selbst { $count } zum Verkauf.
    }
    .fits = Jetzt passt alles.
    .sold = Um Platz zu schaffen, für { $gold } Gold verkauft: { $items }.
gear-upgrade = Gold und ein Zwilling heben die Stufe eines Gegenstands. Der Zwilling wird verbraucht.
    .none = Gold und ein Zwilling heben die Stufe eines Gegenstands. Du hast keinen, doch Händler führen oft einen.
    .capped = Mehr geht auf dieser Etappe nicht
gear-twin = Verbrauchen: { $twin }
    .question = { $twin } verbrauchen?
    .terms = Der Zwilling ist dann für immer fort und wertet „{ $item }“ auf. { $gain }.
    .yes = Verbrauchen
gear-gave = { $relic } gab: { $gifts }
talents = Talente
    .points = { $points ->
        [0] Keine Punkte frei
        [one] { $points } Punkt frei
       *[other] { $points } Punkte frei
    }
    .each = { $gives } pro Punkt
    .again = Alles in { $talents }
    .next = Bei { $points }: { $name }.
    .perks = Erlernte Kniffe
    .where = An jedem Lagerfeuer kannst du Punkte kostenlos neu verteilen.
    .unlearn = Punkte zurücknehmen
gear-sell = Verkaufen
gear-powers = Boni, Gaben und Regeln
gear-skill = { $skill } · { $does }
    .gained = Du erhältst: { $skills }
    .lost = Du verlierst: { $skills }
