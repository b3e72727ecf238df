## The language itself

# In the language's own words, as the settings list it.
language-name = English
# The built-in card that a first set-up of Yahtzee offers: the one that is usual where the language is spoken.
language-card = official
# What NSIS, which makes the installer for Windows, calls the language.
language-nsis = English

## Words that are shown outside the app: in the system's menus, a software centre, or a browser that cannot run it

outside-kind = Dice and board games
outside-summary = Pig, a weapon arena and Yahtzee for people at one screen
outside-description = Three games for people who share one screen: the dice game Pig, a duel on a map of walls and weapons, and Yahtzee. Every move is saved and can be taken back, and nothing needs a network.
# What people might search for. Each word ends in a semicolon.
outside-keywords = dice;pig;arena;yahtzee;multiplayer;
outside-play-pig = Play Pig
outside-play-arena = Play Arena
outside-play-yahtzee = Play Yahtzee
outside-record = Hotseat game record
outside-needs-script = Hotseat needs JavaScript. Turn it on for this site.
outside-not-loaded = Hotseat could not be loaded. The first visit needs a network. Check the connection, and try again.
outside-too-old = This browser is too old for Hotseat, or has WebAssembly turned off. It needs Chrome 111, Safari 16.4, Firefox 121 or newer.
