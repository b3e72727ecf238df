## Settings and shortcuts

settings-title = Settings
setting-mode = Light or dark
setting-mode-system = As the system
setting-mode-light = Light
setting-mode-dark = Dark
setting-language = Language
setting-language-system = As the system
setting-motion = Motion
setting-motion-normal = Normal
setting-motion-slow = Slow
setting-motion-fast = Fast
setting-motion-off = Off
setting-pace = Pace
setting-pace-usual = Usual
setting-pace-quick = Quick
setting-pace-note = At the quick pace robots hurry, and your first roll in Yahtzee is made for you.
setting-sound = Sound
setting-sound-on = On
setting-sound-off = Off
full-screen = Full screen
full-screen-leave = Leave full screen
setting-vibration = Vibration on a roll
setting-vibration-on = On
setting-vibration-off = Off
setting-meter = Show the chances
setting-meter-off = Off
setting-meter-on = On
setting-sorted = Yahtzee’s dice
setting-sorted-off = As they fall
setting-sorted-on = Sorted
setting-size = Text size
setting-size-note = As far as the window has room.
sound-mute = Turn the sound off
sound-unmute = Turn the sound on

# As a keyboard for the language has them.
keycap-ctrl = Ctrl
keycap-shift = Shift
keycap-enter = Enter
keycap-home = Home
keycap-end = End
keys-title = Keyboard shortcuts
keys-in-every-game = In every game
keys-everywhere = Everywhere
keys-position = Have the screen reader say where things stand
keys-zoom = Larger text, smaller text, or the usual size
keys-quit = Quit
keys-rematch = Rematch, once the game is over
keys-review = Review, once the game is over
keys-how-to = How to play
keys-fullscreen = Full screen on or off
keys-mute = Sound on or off
keys-theme = Back to the default theme

## Back up and Restore

backup-title = Saved games
backup-save = Back up
backup-restore = Restore
backup-note = One file with all games, people, themes and settings. Restoring merges it with what is here, and loses nothing.
backup-kind = Hotseat backup
backup-done-title = Backed up
backup-done = All games, people, themes and settings are in “{ $file }”.
backup-download-title = Look in your downloads
file-download = The browser has been asked to download “{ $file }”.
backup-failed = No backup was made
restore-done-title = Restored
restore-failed = That could not be restored
restore-added =
    { $count ->
        [one] 1 game was added.
       *[other] { $count } games were added.
    }
restore-updated =
    { $count ->
        [one] 1 game was brought up to date.
       *[other] { $count } games were brought up to date.
    }
restore-unchanged =
    { $count ->
        [one] 1 game was here already.
       *[other] { $count } games were here already.
    }
restore-left-out = Left out, because they cannot be read: { $games }.
restore-parted =
    { $count ->
        [one] 1 game was played on differently on the two devices, so History has both versions.
       *[other] { $count } games were played on differently on the two devices, so History has both versions of each.
    } Delete one if it should not count.
restore-renamed = { $from } is now { $to }.
restore-nights =
    { $count ->
        [one] 1 games night was added or brought up to date.
       *[other] { $count } games nights were added or brought up to date.
    }
restore-themes =
    { $count ->
        [one] 1 theme was added.
       *[other] { $count } themes were added.
    }
restore-settings = Settings that you had not chosen here were taken from the backup.
restore-nothing = The backup has no games, and no new settings.
backup-fault-empty = The file is empty.
backup-fault-too-large = The file is larger than 1 GiB.
backup-fault-not-a-backup = This is not a Hotseat backup.
backup-fault-record = This is the record of one game, not a backup. Use Import in History.
backup-fault-damaged = The backup is damaged, or was not copied to its end.
backup-fault-newer = The backup is from a newer version of Hotseat.
