## Seats

setup-name = Name of player { $seat }
setup-add = Someone new
setup-remove = Remove player { $seat }
setup-shuffle = Shuffle
setup-move-up = Move player { $seat } up
setup-move-last = Move player { $seat } to the last seat
setup-order = The order is { $names }.
setup-handicaps = Handicaps
setup-order-and-handicaps = Order and handicaps
setup-give-handicap = Give a handicap
setup-handicaps-note = A handicap helps a weaker player, and stays with them in rematches. Such a game sets no best score for them.
seat-stand-in = { $level } is playing
seat-computer = Computer, { $level }
seat-handicap = Handicap +{ $handicap }

## Looks

look-change = Colour and portrait of player { $seat }
look-title = A look for { $name }
look-colour = Colour and shape
look-portrait = Portrait
look-done = Done
colour-1 = Blue circle
colour-2 = Red diamond
colour-3 = Green triangle
colour-4 = Purple square
colour-5 = Orange star
colour-6 = Turquoise heart
portrait-fox = Fox
portrait-cat = Cat
portrait-owl = Owl
portrait-bear = Bear
portrait-frog = Frog
portrait-rabbit = Rabbit
portrait-dog = Dog
portrait-panda = Panda
portrait-lion = Lion
portrait-penguin = Penguin
portrait-mouse = Mouse
portrait-monkey = Monkey

## Playing the computer

versus-title = Play the computer
versus-blurb = Four robots to beat, and a medal for each.
versus-who = You are
versus-opponent = Opponent
versus-easy = Still learning
versus-medium = A fair match
versus-hard = Seldom slips
versus-expert = Plays its best
versus-record = You won { $wins }, lost { $losses }

## Ratings and medals

rating-is = Rating { $rating }
rating-like = You play like { $level } ({ $robot }).
rating-below = On the way to { $level } ({ $robot }).
rating-guess = Perhaps like { $level } ({ $robot }). More games will tell.
medal-earned = Medal for beating { $robot }
medal-to-earn = No medal yet for beating { $robot }
