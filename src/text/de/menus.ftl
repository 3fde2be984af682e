pause-heading = Pause
pause-practice = Das ist ein Übungskampf. Nichts steht auf dem Spiel.
pause-pilgrimage = Jeder Schritt wird gespeichert. Du kannst später weitergehen.
pause-resume = Weiter
pause-save = Speichern
pause-saved = Reise gespeichert.
pause-leave-practice = Zum Bestiarium
pause-to-maker = Zu deinem Wächter
pause-quit = Zum Hauptmenü
help-heading = Anleitung
skins-redeem = Code einlösen
title-current-daily = Tagesweg · { $biome }
title-current-pilgrimage = Pilgerfahrt · Nacht { $night } · { $biome }
title-current-journey = { $biome } · Stufe { $level } · { NUMBER($km, maximumFractionDigits: 1) } km
earned-achievements = { $count ->
        [one] Erfolg errungen: { $names }
       *[other] Erfolge errungen: { $names }
    }
news-heading = Was ist neu?
news-pilgrimage = Die Pilgerfahrt: ein Leben, fünf Wächter, sechs Wanderer und zwölf Nächte.
news-builds = Gaben steigen im Rang, verschmelzen und vervielfachen den Schaden. Jeder Wächter lässt dir sein Manöver oder sein Andenken, und die schon besiegten warten bei deinen Kräften.
news-parry = Eine perfekte Parade verhindert allen Schaden. Manche Schläge sind unparierbar: Antworte darauf in deinem Zug.
news-story = Die Wächter erinnern sich an dich, drei Weggefährtinnen teilen den Weg, und er hat ein Ende.
news-duels = Wächter sein: Bau einen Bosskampf und schick ihn weiter.
news-daily = Auf dem Tagesweg läufst du gegen alle deine Freunde zugleich.
