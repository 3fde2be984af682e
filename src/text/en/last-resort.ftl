last-resort = The game couldn’t go on. Check your connection, then reload.
last-resort-reload = Reload
