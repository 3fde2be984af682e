last-resort = The game couldn’t go on. Check your connection, then reload.
last-resort-reload = Reload
last-resort-export = Export
last-resort-no-export = The export couldn’t be made. Reload, then try again.
crash-saved = Your progress is saved. Reload to go on from there.
crash-unsaved = Your latest progress isn’t saved. Export it before you reload.
crash-never-saved = Demo and practice fights aren’t saved, so this one ends here.
