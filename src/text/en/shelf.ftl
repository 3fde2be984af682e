shelf-slot = Slot { $slot }
shelf-progress = Level { $level } · Leg { $leg } · { NUMBER($km, maximumFractionDigits: 1) } km
shelf-replaces = This replaces the journey in slot { $slot } ({ $place }, level { $level }, played { $time }), which is kept under Earlier copies.
shelf-unsaved = Your latest progress isn’t saved. Export it before you close or reload the game.
shelf-file = Wardenroad saves. To use them, choose Load Game, then Export and import.
shelf-copied = Copied.
shelf-selected = The text is selected: copy it now.

slots-heading = Load Game
slots-full = Every slot is in use. Delete a journey to begin another.
slots-delete = Delete
slots-delete-slot = Delete slot { $slot }
slots-delete-ask = Delete slot { $slot }?
slots-delete-good = This journey ({ $place }, level { $level }) will stay under Earlier copies for a while.
slots-delete-bad = What it holds will be set aside under Earlier copies.
slot-is-empty = Begin a journey
    .detail = This slot is empty.
slot-is-damaged = Damaged
    .detail = It can’t be repaired, and has been left untouched. Try an earlier copy.
slot-is-tooNew = From a newer version
    .detail = It is safe. Update the game to open it.
slot-is-unreadable = Can’t be read
    .detail = The browser gives no access to it. Allow site data, or restart the browser.

copies-heading = Earlier copies
copies-about = A copy is kept when you open, replace or delete a journey, at each new leg, and every ten minutes of play.
copies-none = There are no earlier copies yet.
copies-to = Restore to slot { $slot }
copies-ask = Restore this copy?
copies-into = This journey ({ $place }, level { $level }) will go in slot { $slot }.
copies-restore = Restore
copies-restored = The copy is restored.
copies-originals = Saves that couldn’t be opened as they were have been set aside, unchanged.
copies-save-originals = Save the originals

transfer-heading = Export and import
transfer-export = Export
transfer-export-about = Your journeys, records and settings, to keep safe or take to another device.
transfer-left-out =
    { $count ->
        [one] One journey can’t be opened, and is left out.
       *[other] { $count } journeys can’t be opened, and are left out.
    }
transfer-code = Your transfer code
transfer-save = Save a file
transfer-copy = Copy the code
transfer-import = Import
transfer-paste = Paste a code here
transfer-read = Read the code
transfer-choose = Choose a file
transfer-ask = Import this?
transfer-to = Into slot { $slot }
transfer-no-room = No room: left out
transfer-holds = Journeys: { $journeys } · Achievements: { $achievements } · Skins: { $skins }
transfer-merges = Its records join yours, and its settings are applied. You can undo this.
transfer-imported = Imported.
transfer-last = Last import: { $time }
transfer-undo = Undo the import
transfer-undo-ask = Undo the import?
transfer-undo-about = Its records are removed, and your slots and settings go back to what they were. Whatever is in those slots now is kept under Earlier copies.
transfer-undone = The import is undone.

declined-blank = There is nothing to read. Paste a code, or choose an exported file.
declined-foreign = This isn’t a Wardenroad save. A code begins with WARDENROAD.
declined-cut = Part of this code is missing. Copy all of it, from WARDENROAD to ZEND, or use a file.
declined-altered = This save has been altered since it was exported. Export it again.
declined-tooNew = This save comes from a newer version. Update the game, then try again.
declined-tooBig = This is over 1 MB, which is too large to be a Wardenroad save.
declined-storage = Storage is full or blocked, so nothing was changed.

other-tab-heading = Open in another tab
other-tab-about = This game is being played in another tab or window. Play here to go on from its last step; the other will stop.
other-tab-take = Play here

crash-heading = Something went wrong
    .about = The game met an error. This report helps to mend it.
crash-missing = Part of the game is missing
    .about = You may be offline, or the game was updated. Check your connection, then reload.
crash-report = Error report
crash-copy = Copy the report
crash-reload = Reload
crash-no-export = The export couldn’t be made. Reload, then export from Load Game.
