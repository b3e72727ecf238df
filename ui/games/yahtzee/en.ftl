yahtzee-title = Yahtzee
yahtzee-blurb = Five dice, three rolls and a card to fill.

yahtzee-rules-official = Official
yahtzee-rules-free-joker = Free joker
yahtzee-rules-no-joker = No joker
yahtzee-rules-yatzy = Yatzy
yahtzee-rules-three = Three boxes
yahtzee-rules-three-in-order = Three in order
yahtzee-about-official = 13 boxes, with jokers and 100 for each extra Yahtzee.
yahtzee-about-free-joker = An extra Yahtzee may go in any open box.
yahtzee-about-no-joker = An extra Yahtzee is nothing special.
yahtzee-about-yatzy = The Nordic game: 15 boxes, with pairs and no jokers.
yahtzee-about-three = A quick game of ones, twos and threes.
yahtzee-about-three-in-order = Ones, twos and threes, in that order.

yahtzee-lesson-1 = Roll up to three times a turn. In between, pick the dice that you want to keep.
yahtzee-lesson-2 = Then fill one open box. The card shows what each would score, and dice that do not fit score 0.
yahtzee-lesson-3 = Reach 63 in the six upper boxes to earn a bonus. Three of each face is par, and ▲ or ▼ shows how you stand. When every box is filled, the highest total wins.
yahtzee-lesson-4 = Five alike is a Yahtzee. Score 50 for one, and each further one earns 100 and plays as a joker: its own upper box first, then any lower box.

yahtzee-box-ones = Ones
yahtzee-box-twos = Twos
yahtzee-box-threes = Threes
yahtzee-box-fours = Fours
yahtzee-box-fives = Fives
yahtzee-box-sixes = Sixes
yahtzee-box-one-pair = One Pair
yahtzee-box-two-pairs = Two Pairs
yahtzee-box-three-of-a-kind = Three of a Kind
yahtzee-box-four-of-a-kind = Four of a Kind
yahtzee-box-full-house = Full House
yahtzee-box-small-straight = Small Straight
yahtzee-box-large-straight = Large Straight
yahtzee-box-yahtzee = Yahtzee
yahtzee-box-yatzy = Yatzy
yahtzee-box-chance = Chance
yahtzee-sum-upper-bonus = Upper bonus
yahtzee-sum-yahtzee-bonus = Yahtzee bonus
yahtzee-sum-total = Total
yahtzee-sum-handicap = Handicap
yahtzee-handicap = Extra points, up to { $max }
yahtzee-sort = Sort the dice by face
yahtzee-unsort = Leave the dice as they fall
yahtzee-glance = Roll up to three times, keeping the dice you like. Then fill one box. When the card is full, the highest total wins.

yahtzee-hint-upper = sum of the { $face }s
yahtzee-hint-three-of-a-kind = sum of all dice
yahtzee-hint-four-of-a-kind = sum of all dice
yahtzee-hint-full-house = three and two: 25
yahtzee-hint-small-straight = four in a row: 30
yahtzee-hint-large-straight = five in a row: 40
yahtzee-hint-yahtzee = five alike: 50
yahtzee-hint-chance = sum of any dice
yahtzee-yatzy-hint-one-pair = sum of the pair
yahtzee-yatzy-hint-two-pairs = sum of both pairs
yahtzee-yatzy-hint-three-of-a-kind = sum of the three
yahtzee-yatzy-hint-four-of-a-kind = sum of the four
yahtzee-yatzy-hint-small-straight = 1 to 5: 15
yahtzee-yatzy-hint-large-straight = 2 to 6: 20
yahtzee-yatzy-hint-full-house = three and two: the sum
yahtzee-yatzy-hint-yatzy = five alike: 50
yahtzee-upper-hint = { $points } for reaching { $needs }
yahtzee-extra-hint = { $points } for each extra

yahtzee-whose-card = Whose card to show
yahtzee-card = Score card
yahtzee-open = open
yahtzee-offer =
    { $bonus ->
        [0] Score { $points } in { $box }
       *[other] Score { $points } in { $box }, with a bonus of { $bonus }
    }
yahtzee-dice = Dice
yahtzee-die =
    { $face ->
        [0] Die { $number }, not rolled
       *[other] Keep die { $number }, a { $face }
    }
yahtzee-kept = Kept
yahtzee-roll = Roll dice
yahtzee-rolls-left =
    { $rolls ->
        [0] no rolls left
        [one] 1 roll left
       *[other] { $rolls } rolls left
    }
yahtzee-advice-roll = Roll to begin your turn.
yahtzee-advice-keep = Pick the dice to keep, or choose a box.
yahtzee-advice-score = Choose a box on the card.
yahtzee-forbidden-joker-upper = Joker rule: this Yahtzee must go in { $box }.
yahtzee-forbidden-joker-lower = Joker rule: this Yahtzee must go in a lower box.
yahtzee-forbidden-out-of-order = The boxes go in order, and { $box } is next.
yahtzee-outcome =
    { $players ->
        [1] The card adds up to { $points }.
       *[other] The best card adds up to { $points }.
    }

yahtzee-event-rolled = { $name } rolls { $rolled }.
yahtzee-event-rerolled = { $name } keeps { $kept } and rolls { $rolled }.
yahtzee-event-five-alike = Five alike!
yahtzee-event-scored = { $name } scores { $points } in { $box }.
yahtzee-event-yahtzee-bonus = The extra Yahtzee earns { $points }!
yahtzee-event-upper-bonus = The upper section earns { $points }!

yahtzee-refusal-not-rolled = The dice have not been rolled yet.
yahtzee-refusal-no-rolls-left = There are no rolls left in this turn.
yahtzee-refusal-all-kept = All five dice are kept.
yahtzee-refusal-filled = That box is already filled.
yahtzee-refusal-out-of-order = The boxes must be filled in order.
yahtzee-refusal-joker-upper = By the joker rule, this Yahtzee must go in its own upper box.
yahtzee-refusal-joker-lower = By the joker rule, this Yahtzee must go in a lower box.
yahtzee-refusal-joker-upper-first = By the joker rule, an extra Yahtzee must go in its own upper box while that is open.

yahtzee-keys-keep = Keep or free a die
yahtzee-keys-box = Choose a box, and score it
yahtzee-kept-die = Die { $number }, a { $face }, is kept.
yahtzee-freed = Die { $number }, a { $face }, is free.
yahtzee-position-dice = The dice show { $faces }.
yahtzee-position-kept = Kept: { $faces }.
yahtzee-position-upper = Upper section: { $points } of { $needs }.
yahtzee-position-open = Open boxes: { $boxes }.
yahtzee-offers = Boxes to score
yahtzee-shout =
    { $rules ->
        [yatzy] Yatzy!
       *[other] Yahtzee!
    }

yahtzee-enter = Enter dice
yahtzee-advice-final = Choose a box, or keep dice and enter your next roll.
yahtzee-plan-score = { $box } for { $points }
yahtzee-plan-keep =
    { $count ->
        [0] Roll all five
       *[other] Keep { $faces }
    }

## The score pad

yahtzee-for-coach = for the coach
yahtzee-advice-write = Roll your dice, then choose a box and its score.
yahtzee-advice-copy = Fill in each card as it is on the paper.
yahtzee-write = Write a score in { $box }
yahtzee-write-title = { $name }: { $box }
yahtzee-write-instead = Write the score instead
yahtzee-mark-extra = Extra Yahtzee: +{ $bonus }
yahtzee-copy = Copy a paper game
yahtzee-copy-done = Play on
yahtzee-correct-title = Correct { $box } for { $name }
yahtzee-correct-how = Pick a filled box, here or on the card. Later turns stay as they are.
yahtzee-none-filled = No box is filled yet.
yahtzee-which-box = Box
yahtzee-stay-in = Keep it in { $box }
yahtzee-move-to = Move it to { $box }
yahtzee-event-corrected = Corrected: { $name } has { $points } in { $box }, not { $before }. The total is { $total }.
yahtzee-event-moved = Corrected: { $name } has { $points } in { $box }, not { $before } in { $from }. The total is { $total }.
yahtzee-refusal-cannot-hold = { $score_box } can hold only { $scores }.
yahtzee-refusal-still-open = { $score_box } is still open, so there is nothing to correct.
yahtzee-refusal-later-entry = That cannot stand with a later entry: { $points } in { $score_box }, in turn { $turn }. Correct that one first.
yahtzee-refusal-no-extras = These rules have no extra Yahtzees.
yahtzee-refusal-no-yahtzee-yet = A Yahtzee is extra only if the Yahtzee box was filled before it.
yahtzee-refusal-not-an-extra = On this card, no extra Yahtzee scores { $points } in { $score_box }.
yahtzee-event-emptied = Corrected: { $box } is open again for { $name }. The total is { $total }.
yahtzee-extra-how = Another Yahtzee? Score it in an open box, and turn on “Extra Yahtzee” there.
yahtzee-uneven-title = Is a box missing?
yahtzee-uneven = Boxes filled: { $cards }. If you play on, those who are behind take turns until they have caught up.
yahtzee-sum-upper = Upper section

## Reasons

yahtzee-par-over = { $points } ahead of par, which is three of each face
yahtzee-par-under = { $points } behind par, which is three of each face
yahtzee-par-on = On par, which is three of each face
yahtzee-why-under-par = { $points } in { $box } is { $by } short of par (three { $box }), and drops your chance of the bonus from { $high } to { $low }.
yahtzee-why-makes-par =
    { $points } in { $box } { $by ->
        [0] makes par
       *[other] is { $by } over par
    } (three { $box }), and lifts your chance of the bonus from { $low } to { $high }.
yahtzee-why-upper-bonus = Your chance of the upper bonus is { $high } after { $better }, but { $low } after { $worse }.
yahtzee-why-extra-yahtzees = Once the Yahtzee box holds 50, each extra Yahtzee earns a bonus: on average { $more } after { $better }, but { $less } after { $worse }.
yahtzee-why-spends = Using up { $box } for { $points } is a waste: after { $better }, that box brings { $later } on average.
yahtzee-why-takes = { $points } in { $box } is yours for sure, while after { $worse } that box brings only { $later } on average.
yahtzee-why-aims =
    { $better } ends this turn with { $par ->
        [0] a score
       *[other] { $par } or more
    } in { $box } { $high } of the time, and { $worse } { $other ->
        [never] never
       *[seldom] only { $low }
    }.
yahtzee-why-joker =
    { $share ->
        [all] That is with five alike as a joker.
       *[some] In { $chance } of turns, that is with five alike as a joker.
    }
yahtzee-why-later = { $better } gains most in { $box }: on average that ends up with { $more }, against { $less } after { $worse }.
yahtzee-why-steady = A huge score wins only once, like any other, so { $better } goes for points that you can count on.
yahtzee-why-leading = You are on course to win by about { $lead }, so you do not need a huge score, and { $better } leaves less to luck.
yahtzee-why-bold = You are on course to end about { $behind } behind, so an average score is not enough, and { $better } leaves more room for a high one.
yahtzee-why-long-shot = You are on course to lose by about { $behind }, so you need some big luck, and { $better } leaves more room for it.
yahtzee-why-enough = Only finishing first counts, and { $better } gets you enough points for that more often.
yahtzee-why-wins =
    It scores { $side ->
        [same] the same
        [less] { $points } less
       *[more] { $points } more
    } on average, and wins an estimated { $high } of games, against { $low } for { $worse }.
yahtzee-why-barely-wins =
    It scores { $side ->
        [same] the same
        [less] { $points } less
       *[more] { $points } more
    } on average, and wins a little more often than { $worse }.
yahtzee-why-all-in-all = All in all, { $better } is { $points } points better.
yahtzee-why-by-a-hair = All in all, { $better } is better by only a hair.
yahtzee-why-in-return = { $worse } does get { $back } more in { $box }, but all in all it is { $points } points worse.
yahtzee-why-this-turn = The turn ends in
yahtzee-why-as-joker = { $box }, as a joker
yahtzee-why-stops-early = You still have a roll to use, and { $better } is { $points } points better in all.
yahtzee-why-bonus-chance = Chance of the upper bonus
yahtzee-why-by-box = Expected final points
yahtzee-why-rest = All the rest
yahtzee-why-every-box = Every box

yahtzee-spot-ignoring-the-race = Playing for points, not for the win
yahtzee-spot-wasting-chance = Wasting Chance
yahtzee-spot-stopping-early = Scoring with a good roll left
yahtzee-spot-under-par = Filling the upper section under par
yahtzee-spot-wrong-zero = Putting a zero in the wrong box
yahtzee-spot-wrong-box = Picking the wrong box
yahtzee-spot-breaking-a-good-roll = Breaking up a good roll
yahtzee-spot-chasing-straights = Chasing straights
yahtzee-spot-missing-straights = Missing straights
yahtzee-spot-wrong-dice = Keeping the wrong dice
yahtzee-puzzle-blurb = The best move is not the obvious one.

## Set positions

yahtzee-edit-die = Die { $number }
yahtzee-edit-stage = Rolls left
yahtzee-edit-unrolled = Not rolled yet
yahtzee-edit-cards = Cards
yahtzee-edit-filled = filled: { $count }
yahtzee-edit-extras = Extra Yahtzees
yahtzee-edit-turn = The turn is that of the first card with the fewest boxes filled.
yahtzee-refusal-uneven = Players take turns, so one card cannot have { $most } boxes filled while another has { $fewest }.
yahtzee-refusal-bonus-without-yahtzee = An extra Yahtzee earns its bonus only with 50 in the Yahtzee box.
yahtzee-refusal-too-many-extras = Each extra Yahtzee fills a box. Player { $seat }’s filled boxes can hold at most { $max }.
