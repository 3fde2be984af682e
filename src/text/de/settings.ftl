settings-sound = Ton
settings-display = Anzeige
settings-play = Spiel
settings-more = Mehr
settings-reset = Zurücksetzen
    .question = Alle Optionen zurücksetzen?
    .warning = Ton, Anzeige, Hilfen und Tasten werden wie am Anfang. Deine Reisen bleiben unberührt.
    .yes = Zurücksetzen
setting-music = Musik
    .figure = { $value } %
setting-effects = Effekte
    .figure = { $value } %
setting-vibration = Vibration
setting-language = Sprache
option-language-auto = Auto
setting-textSize = Textgröße
option-textSize-100 = Normal
option-textSize-115 = Groß
option-textSize-130 = Sehr groß
setting-graphics = Grafik
option-graphics-auto = Auto
option-graphics-balanced = Mittel
option-graphics-high = Hoch
setting-motion = Bewegung
option-motion-auto = Auto
option-motion-reduced = Wenig
option-motion-full = Voll
setting-flashes = Lichtblitze
setting-speed = Spieltempo
    .hint = Eine Parade wird dadurch nie schneller.
option-speed-1 = 1×
option-speed-2 = 2×
option-speed-3 = 3×
setting-autoEquip = Auto-Ausrüsten
    .hint = Bessere Ausrüstung wird beim Fund sofort angelegt.
setting-parryAssist = Paradehilfe
    .hint = { $value ->
        [wide] Paradefenster sind 50 % größer.
        [wider] Paradefenster sind doppelt so groß.
        [untimed] Jeder Schlag wird geblockt, und du wählst pro Kampf ein paar perfekte Paraden.
       *[off] Hilfen kosten dich keine Belohnung.
    }
option-parryAssist-off = Aus
option-parryAssist-wide = ×1,5
option-parryAssist-wider = ×2
option-parryAssist-untimed = Ohne Timing
setting-learnsLag = Automatisches Timing
    .hint = { $lag ->
        [0] Lernt aus deinen Paraden, wie träge dieses Gerät ist. Bisher keine Verzögerung.
       *[other] Lernt aus deinen Paraden, wie träge dieses Gerät ist: bisher { $lag } ms.
    }
setting-timingOffset = Timing-Versatz
    .figure = { $value } ms
    .hint = Erhöhe ihn, wenn deine Paraden zu spät kommen. Ein eigener Wert schaltet das automatische Timing ab.
setting-earLag = Tonverzögerung
    .figure = { $value } ms
    .hint = Für Bluetooth: Das Ticken der Parade kommt früher. Für den Lautsprecher wieder auf 0 stellen.
setting-keys = Tastenbelegung

calibration-heading = Timing kalibrieren
calibration-eye = Nach Sicht
    .help = Tippe achtmal, immer genau dann, wenn sich der Ring um den Kreis schließt.
    .done = Fertig. Dein Timing-Versatz ist nun { $value } ms und ersetzt das automatische Timing.
calibration-ear = Nach Gehör
    .help = Für Bluetooth. Du hörst immer wieder zwei Ticks und einen Glockenton. Tippe achtmal beim Glockenton.
    .done = { $value ->
        [0] Fertig. Dein Ton ist pünktlich.
       *[other] Fertig. Du hörst den Takt { $value } ms zu spät, und das Ticken der Parade gleicht das nun aus.
    }
calibration-start = Start
calibration-tap = Tippen
calibration-muted = Die Effekte stehen auf 0 %. Dreh sie in den Optionen auf, um den Takt zu hören.
calibration-refused =
    .mashed = Zu oft getippt, daher wurde nichts geändert. Tippe nur einmal pro Takt.
    .uneven = Das war ungleichmäßig, daher wurde nichts geändert. Versuche es erneut.
    .offBeat = Das lag weit neben dem Takt, daher wurde nichts geändert. Versuche es erneut.

keys-help = Wähle eine Aktion und drücke ihre neue Taste. Pfeile, Enter und Esc gehen immer.
keys-listening = Taste drücken
keys-restore = Standardtasten
keys-swap = Tauschen
    .question = { $key } ist schon belegt
    .outcome = Das ist die Taste für „{ $holder }“. Beim Tausch erhält „{ $action }“ { $key } und „{ $holder }“ { $freed }.
keys-numbered = Aktion { $number }
binding-parry = Parade
binding-left = Linke Spur
binding-ahead = Mittlere Spur
binding-right = Rechte Spur
binding-supply = Vorräte
binding-flee = Flucht
binding-target = Nächstes Ziel
binding-confirm = Weiter
binding-map = Weltkarte
binding-bag = Beutel
binding-build = Deine Kräfte
binding-log = Kampflog

readout-heading = Dieses Gerät
readout-copy = Angaben kopieren
readout-frames = Bildrate
    .value = { $rate } pro Sekunde
    .none = Noch nicht gemessen
readout-graphics = Grafikstufe
    .high = Hoch, { $renderer }
    .balanced = Mittel, { $renderer }
    .low = Niedrig, { $renderer }
    .lowest = Minimal, { $renderer }
readout-lag = Gelernte Verzögerung
    .value = { $lag } ms, aus { $presses ->
        [one] einer Eingabe
       *[other] { $presses } Eingaben
    }
    .unused = { $learnt }. Es gilt: { $offset } ms, selbst eingestellt
readout-storage = Speicher
    .kept = Geschützt
    .clearable = Funktioniert, doch der Browser kann ihn leeren
    .failing = Speichert nicht
readout-sound = Ton
    .on = An, mit { $latency } ms gemeldeter Verzögerung
    .off = Nicht gestartet
