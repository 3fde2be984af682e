last-resort = Das Spiel stockt. Prüfe die Verbindung und lade neu.
last-resort-reload = Neu laden
last-resort-export = Exportieren
last-resort-no-export = Export fehlgeschlagen. Lade neu und versuche es noch mal.
crash-saved = Dein Fortschritt ist gespeichert. Lade neu und spiel weiter.
crash-unsaved = Dein letzter Fortschritt ist nicht gespeichert. Exportiere ihn vor dem Neuladen.
crash-never-saved = Demo- und Übungskämpfe werden nicht gespeichert. Dieser endet hier.
