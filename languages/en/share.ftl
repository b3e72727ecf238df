## Sharing

share = Share
share-link =
    { $kind ->
        [position] The position is all in this link.
        [puzzle] The puzzle is all in this link.
        [card] The card is all in this link.
       *[game] The whole game is in this link.
    } Nothing is uploaded.
share-code =
    { $kind ->
        [position] The position is all in this code.
        [puzzle] The puzzle is all in this code.
        [card] The card is all in this code.
       *[game] The whole game is in this code.
    } Any Hotseat opens it: History, then Open a link.
share-gives-dice = A game that goes on from it sets no records.
share-field = What to send
share-qr = A QR code of the link
share-copy = Copy
share-copied = Copied.
share-copy-by-hand = It is selected: copy it from there.
share-send = Send
share-set-site = Make it a link
site-title = Links
site-label = The address of the Hotseat site that your links lead to
site-none = With no site to lead to, Share gives a code.
site-change = Set the site
error-not-an-address = That is not a site’s address. One looks like https://games.example/hotseat/

## Opening a link

link-open = Open a link
link-label = Paste a Hotseat link or code
link-yes = Open
link-keep = Keep
link-namesakes-title = Who is who
link-namesakes =
    { $count ->
        [one] Someone of this name has played here.
       *[other] People of these names have played here.
    } The game will count in their statistics, unless it is someone else’s.
link-same = The same person
link-stranger = Someone else
link-here-already = This game was here already
link-parted = It has gone another way here, so History now has both.
link-further-on = It has come further here than in the link, and goes on from there.
link-actions = What to do with this game
link-try =
    { $game ->
        [arena] Try this map
       *[other] Try these dice
    }
link-try-text = The game begins afresh, and each seat gets the same luck as before. It sets no records.
link-try-seat = In place of { $name }
link-not-a-link = There is no Hotseat link or code in that.
link-broken = The link is cut short or has been changed. Ask for the whole of it again.
link-too-large = The link holds more than any game may.
link-newer-version = The link was made by a newer Hotseat. Update this one to open it.
link-not-a-game = The link does not hold a game.
