saves-slot = Slot { $slot }
saves-mode-daily = Daily Road
saves-progress = Level { $level } · Leg { $leg } · { NUMBER($km, maximumFractionDigits: 1) } km
saves-replaces = This replaces the journey in slot { $slot } ({ $place }, level { $level }, played { $time }), which is kept under Earlier copies.
saves-replaces-run = This replaces your own run ({ $place }, level { $level }, played { $time }), which is kept under Earlier copies if it is unfinished.
saves-unsaved = Your latest progress isn’t saved. Export it before you close or reload the game.
saves-file = Wardenroad saves. To use them, choose Load Game, then Export and import.
saves-copied = Copied.
saves-selected = The text is selected: copy it now.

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
copies-branches = Kept for you
    .about = These were replaced, or couldn’t go in their slot. Each stays until you delete it.
copies-automatic = Automatic copies
    .about = copies-about = A copy is kept when you open, replace or delete a journey, at each new leg, and every ten minutes of play.
copies-none = There are no earlier copies yet.
copies-to = Restore to slot { $slot }
copies-ask = Restore this copy?
copies-into = This journey ({ $place }, level { $level }) will go in slot { $slot }.
copies-into-run = This run ({ $place }, level { $level }) will be the one that you carry on.
copies-restore = Restore
copies-restored = The copy is restored.
copies-delete = Delete this copy: { $place }, level { $level }, played { $time }
copies-delete-ask = Delete this copy?
copies-delete-about = This copy ({ $place }, level { $level }, played { $time }) will be gone for good.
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
transfer-is-new = Nothing of yours is replaced.
transfer-is-further = The code’s copy is further on than yours ({ $mine }).
transfer-is-behind = Yours is further on ({ $mine }). Taking this one would set you back.
transfer-is-level = Yours is just as far on ({ $mine }), but has gone differently.
transfer-is-same = You already have this, as it is.
transfer-is-other = It would take the place of something else of yours.
transfer-is-noRoom = Nothing here can make way for it.
transfer-records = Records
transfer-gain-achievements = Achievements: +{ $count }
transfer-gain-skins = Skins: +{ $count }
transfer-gain-days = Daily Roads: +{ $count }
transfer-gain-kills = Foes slain: +{ $count }
transfer-gain-gems = Gems waiting: +{ $count }
transfer-gain-supplies = Supplies waiting: +{ $count }
transfer-already-paid = Some of your waiting rewards were paid on the other device.
transfer-pays-journey = Your journey gets the rewards that its other copy was paid.
transfer-skin = The skin that you wear changes.
transfer-records-about = Its statistics and other records join yours. Nothing counts twice.
transfer-settings = Settings
transfer-settings-about = Any that you have changed on this device stay as they are.
transfer-nothing = This code holds nothing that you don’t have.
transfer-keep-mine = Change nothing
transfer-can-undo = Choose what to take. You can undo an import.
transfer-imported = Imported.
transfer-last = Last import: { $time }
transfer-undo = Undo the import
transfer-undo-ask = Undo the import?
transfer-undo-about = Its records and rewards are taken out, and what it replaced comes back. What you have earned since stays, and a journey that it brought is kept under Earlier copies.
transfer-undone = The import is undone.

declined-blank = There is nothing to read. Paste a code, or choose an exported file.
declined-foreign = This isn’t a Wardenroad save. A code begins with WARDENROAD.
declined-cut = Part of this code is missing. Copy all of it, from WARDENROAD to ZEND, or use a file.
declined-altered = This save has been altered since it was exported. Export it again.
declined-tooNew = This save comes from a newer version. Update the game, then try again.
declined-tooBig = This is over 1 MB, which is too large to be a Wardenroad save.
declined-pastLimits = This save holds more than the game allows: a list is too long, or a number too large.
declined-badRecords = The records in this save are damaged, so nothing was imported. Export it again.
declined-outdated = Your records come from a newer version. Update the game, then try again.
declined-changed = Another window has just changed your saves, so nothing was done. Look again, and choose.
declined-storage = Storage is full or blocked, so nothing was changed.

other-tab-is-open = other-tab-heading = Open in another tab
    .about = other-tab-about = This game is being played in another tab or window. Play here to go on from its last step; the other will stop.
other-tab-is-deleted = Deleted
    .about = This journey was deleted in another tab or window. It can be restored from Earlier copies.
other-tab-is-replaced = Replaced
    .about = Another tab or window has put a different game in this one’s place. Look under Earlier copies to restore it.
other-tab-take = Play here

crash-heading = Something went wrong
    .about = The game met an error. This report helps to mend it.
crash-missing = Part of the game is missing
    .about = You may be offline, or the game was updated. Check your connection, then reload.
crash-report = Error report
crash-copy = Copy the report
crash-reload = Reload
crash-no-export = The export couldn’t be made. Reload, then export from Load Game.
