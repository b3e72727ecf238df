night-title = Games night
night-blurb = Several games, standings and a podium.

## Set-up

night-games = Games
night-game-number = Game { $number }
night-add = Add a game
night-remove = Remove game { $number }
night-scoring = In each game you earn a point for everyone placed below you, and half for a tie.
night-knock-out-note = { $game } is a knock-out, played in pairs.
night-start = Start the night

## Between games

night-standings = Standings
night-ending-keys = Press N for the standings, or V for the review.
night-moved-up = Up from place { $before }
night-moved-down = Down from place { $before }
night-next = Next: { $game }
night-in-play = In play: { $game }
night-under-way = This game has begun.
night-play = Play { $game }
night-continue = Continue { $game }
night-starts = { $name } starts.
night-pair = { $first } meets { $second }.
night-after-draw = { $first } and { $second } drew. They play again under the tournament rules, which have no draws.
night-first-stage = First round
night-semi-finals = Semi-finals
night-final = Final
night-bye = has a bye
night-undecided = to come
night-won = Won
night-not-counted = not counted
night-end = End the night
night-end-title = End the night now?
night-end-text = The points so far decide it. A game or a knock-out that is not finished gives none.
night-points = { $points } { $count ->
    [one] point
   *[other] points
  }

## The ceremony

night-winners =
    { $count ->
        [0] The night ended early
        [1] { $names } wins the night!
       *[other] { $names } share the night!
    }
night-another = Another night
night-kept = This night and its games are kept in History.
awards-title = Awards
awards-waiting = Looking through the games for the awards…
award-best-played = Best played
award-best-played-why = Made the best move { $best } times out of { $decisions }.
award-luckiest = Luckiest
award-luckiest-points = The dice added { $luck } points in { $game }.
award-luckiest-chance = Had the best of the dice in { $game }. One roll alone took the chance of winning from { $before } to { $after }.
award-comeback = Greatest comeback
award-comeback-why = Won { $game } from a chance of { $chance }.
