yahtzee-title = Yahtzee
yahtzee-blurb = Five dice, three rolls and a card to fill.

yahtzee-rules-official = Official
yahtzee-rules-free-joker = Free joker
yahtzee-rules-no-joker = No joker
yahtzee-rules-yatzy = Yatzy
yahtzee-rules-three = Three boxes
yahtzee-rules-three-in-order = Three in order
yahtzee-rules-kniffel = Kniffel
yahtzee-rules-yacht = Yacht
yahtzee-rules-generala = Generala
yahtzee-rules-maxi-yatzy = Maxi Yatzy
yahtzee-rules-kids = Kids
yahtzee-about-official = 13 boxes, with jokers and 100 for each extra Yahtzee.
yahtzee-about-free-joker = An extra Yahtzee may go in any open box.
yahtzee-about-no-joker = An extra Yahtzee is nothing special.
yahtzee-about-yatzy = The Nordic game: 15 boxes, with pairs and no jokers.
yahtzee-about-three = A quick game of ones, twos and threes.
yahtzee-about-three-in-order = Ones, twos and threes, in that order.
yahtzee-about-kniffel = The German game: a further Kniffel earns 50, or is a joker.
yahtzee-about-yacht = The oldest card: 12 boxes and no bonuses.
yahtzee-about-generala = The Latin American game: 10 boxes, and 5 more for a first roll.
yahtzee-about-maxi-yatzy = Six dice and 20 boxes. Unused rolls are saved.
yahtzee-about-kids = Six big boxes in pictures, with nothing to read.
yahtzee-fact-boxes =
    { $count ->
        [one] 1 box
       *[other] { $count } boxes
    }
yahtzee-fact-dice = { $count } dice
yahtzee-fact-rolls =
    { $count ->
        [one] 1 roll
       *[other] { $count } rolls
    }
yahtzee-fact-bonus = a bonus of { $points } at { $needs }

yahtzee-lesson-1 = Roll up to three times a turn. In between, pick the dice that you want to keep.
yahtzee-lesson-2 = Then fill one open box. The card shows what each would score, and dice that do not fit score 0.
yahtzee-lesson-3 = Reach 63 in the six upper boxes to earn a bonus. Three of each face is par, and ▲ or ▼ shows how you stand. When every box is filled, the highest total wins.
yahtzee-lesson-4 = Five alike is a Yahtzee. Score 50 for one, and each further one earns 100 and plays as a joker: its own upper box first, then any lower box.
yahtzee-lesson-rolls =
    { $rolls ->
        [1] Roll { $dice } dice, once a turn.
       *[other] Roll { $dice } dice up to { $rolls } times a turn. In between, pick the dice that you want to keep.
    }
yahtzee-lesson-saved = Rolls that you do not use are yours for later turns.
yahtzee-lesson-in-order = Then fill the next box from the top. Dice that do not fit score 0.
yahtzee-lesson-end = When every box is filled, the highest total wins.
yahtzee-lesson-generala = Here a Generala on the first roll scores 50 and does not win outright, and there is no Double Generala.
yahtzee-lesson-bonus = Reach { $needs } in the boxes that count one face to earn { $points } more.
yahtzee-lesson-par = Par is { $dice } of each face, and ▲ or ▼ shows how you stand.
yahtzee-lesson-extra = Once { $box } holds a score, all dice alike earn { $points } more each time.
yahtzee-lesson-extra-own = Once { $box } holds a score, all dice alike earn { $points } more in the box of their face.
yahtzee-lesson-boxes = { $card }: the boxes
yahtzee-joker-none = No joker
yahtzee-joker-none-hint = They score like any other dice.
yahtzee-joker-free = Free joker
yahtzee-joker-free-hint = They may go in any box, and fit every lower one once the box of their face is filled.
yahtzee-joker-forced = Forced joker
yahtzee-joker-forced-hint = They must go in the box of their face. Once that is filled, they fit any lower box.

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
yahtzee-box-three-pairs = Three Pairs
yahtzee-box-five-of-a-kind = Five of a Kind
yahtzee-box-straight = Straight
yahtzee-box-little-straight = Little Straight
yahtzee-box-big-straight = Big Straight
yahtzee-box-full-straight = Full Straight
yahtzee-box-villa = Villa
yahtzee-box-tower = Tower
yahtzee-box-choice = Choice
yahtzee-box-kniffel = Kniffel
yahtzee-box-yacht = Yacht
yahtzee-box-generala = Generala
yahtzee-box-maxi-yatzy = Maxi Yatzy
yahtzee-sum-upper-bonus = Upper bonus
yahtzee-sum-yahtzee-bonus = Yahtzee bonus
yahtzee-sum-extra-bonus = { $box } bonus
yahtzee-sum-saved = Saved rolls
yahtzee-sum-total = Total
yahtzee-sum-handicap = Handicap
yahtzee-handicap = Extra points, up to { $max }
yahtzee-sort = Sort the dice by face
yahtzee-unsort = Leave the dice as they fall
yahtzee-glance =
    { $rolls ->
        [1] Roll once
        [2] Roll up to twice, keeping the dice you like
        [3] Roll up to three times, keeping the dice you like
       *[other] Roll up to { $rolls } times, keeping the dice you like
    }. Then fill one box. When the card is full, the highest total wins.

yahtzee-hint-upper = sum of the { $face }s
yahtzee-fit-alike = { $groups } alike
yahtzee-fit-run = { $length } in a row
yahtzee-fit-any = any dice
yahtzee-scores-all = sum of all
yahtzee-scores-matching = their sum
yahtzee-rule-or-all-alike = All dice alike count too.
yahtzee-rule-first-roll = On the first roll it scores { $points } more.
yahtzee-example = For example, { $faces } scores { $points }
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
yahtzee-event-five-alike = All alike!
yahtzee-event-scored = { $name } scores { $points } in { $box }.
yahtzee-event-yahtzee-bonus = The extra Yahtzee earns { $points }!
yahtzee-event-upper-bonus = The upper section earns { $points }!

yahtzee-refusal-not-rolled = The dice have not been rolled yet.
yahtzee-refusal-no-rolls-left = There are no rolls left in this turn.
yahtzee-refusal-all-kept = All the dice are kept.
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
yahtzee-shout = { $box }!

yahtzee-enter = Enter dice
yahtzee-advice-final = Choose a box, or keep dice and enter your next roll.
yahtzee-plan-score = { $box } for { $points }
yahtzee-plan-keep =
    { $count ->
        [0] Roll them all
       *[other] Keep { $faces }
    }

## The score pad

yahtzee-for-coach = for the coach
yahtzee-advice-write = Roll your dice, then choose a box and its score.
yahtzee-write = Write a score in { $box }
yahtzee-write-title = { $name }: { $box }
yahtzee-write-instead = Write the score instead
yahtzee-mark-extra = Extra { $box }: +{ $bonus }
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
yahtzee-event-extras-marked = { $name }’s extra Yahtzees now come to { $count }. The total is { $total }.
yahtzee-event-rolls-saved =
    { $name } has { $rolls ->
        [one] 1 roll
       *[other] { $rolls } rolls
    } saved.
yahtzee-first-roll = first roll
yahtzee-rolls-used = Rolls used, of { $rolls }
yahtzee-how-many-rolls = How many rolls did it take?
yahtzee-extra-how = Another one? Score it in an open box, and count it in the row “{ $row }”.
yahtzee-sum-upper = Upper section

## Reasons

yahtzee-par-over =
    { $points } ahead of par, which is { $dice ->
        [3] three
        [4] four
       *[other] { $dice }
    } of each face
yahtzee-par-under =
    { $points } behind par, which is { $dice ->
        [3] three
        [4] four
       *[other] { $dice }
    } of each face
yahtzee-par-on =
    On par, which is { $dice ->
        [3] three
        [4] four
       *[other] { $dice }
    } of each face
yahtzee-why-under-par =
    { $points } in { $box } is { $by } short of par ({ $dice ->
        [3] three
        [4] four
       *[other] { $dice }
    } { $box }), and drops your chance of the bonus from { $high } to { $low }.
yahtzee-why-makes-par =
    { $points } in { $box } { $by ->
        [0] makes par
       *[other] is { $by } over par
    } ({ $dice ->
        [3] three
        [4] four
       *[other] { $dice }
    } { $box }), and lifts your chance of the bonus from { $low } to { $high }.
yahtzee-why-upper-bonus = Your chance of the upper bonus is { $high } after { $better }, but { $low } after { $worse }.
yahtzee-why-extra-yahtzees =
    Once the { $box } box holds { $points ->
        [0] a score
       *[other] { $points }
    }, each extra { $box } earns a bonus: on average { $more } after { $better }, but { $less } after { $worse }.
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
        [all] That is with { $dice ->
            [5] five
           *[6] six
        } alike as a joker.
       *[some] In { $chance } of turns, that is with { $dice ->
            [5] five
           *[6] six
        } alike as a joker.
    }
yahtzee-why-later = { $better } gains most in { $box }: on average that ends up with { $more }, against { $less } after { $worse }.
yahtzee-why-saves-rolls =
    { $better } leaves you { $rolls ->
        [one] 1 roll
       *[other] { $rolls } rolls
    } for later turns, worth about { $worth } points there.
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
yahtzee-why-by-box-estimated = Estimated final points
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

yahtzee-edit-die =
    { $face ->
        [0] Put the dice on the table, die { $number }
       *[other] Turn die { $number }, a { $face }
    }
yahtzee-edit-stage = Rolls left
yahtzee-refusal-bonus-without-yahtzee = The bonus is earned only with a score in { $score_box }.
yahtzee-refusal-too-many-extras = Each extra Yahtzee fills a box, so there can be at most { $max }.
yahtzee-refusal-too-many-saved = The saved rolls can come to at most { $max } by now.
yahtzee-refusal-extras-in-boxes = Extra Yahtzees that are written in boxes: { $count }. Correct those first.

## Choosing and editing cards

cards-title = Cards
cards-change = Change
cards-ours = Our rules
cards-open = Open a file
cards-file-kind = Yahtzee card
cards-start-from = Make our own from { $card }
cards-edit = Edit { $card }
cards-card-name = Name of the card
cards-boxes = Boxes
cards-add-box = Add a box
cards-new-box = New box { $number }
cards-move-up = Move { $box } up
cards-move-down = Move { $box } down
cards-box = Box
cards-name = Name
cards-kind = Dice that fit
cards-kind-face = One face
cards-kind-alike = Alike
cards-kind-run = In a row
cards-kind-faces = These faces
cards-kind-any = Any
cards-run = Faces in a row
cards-add-set = Or these
cards-remove-set = Remove these faces
cards-or-all-alike = All dice alike count too
cards-scores = They score
cards-scores-fixed = Fixed points
cards-scores-all = All dice
cards-scores-matching = Those that fit
cards-points = Points
cards-plus = Points on top
cards-first-roll = More on the first roll
cards-remove-box = Remove
cards-done = Done
cards-turn = A turn
cards-rolls = Rolls
cards-saved-rolls = Unused rolls are saved
cards-in-order = Boxes are filled from the top down
cards-pictures = Big pictures in place of words
cards-bonus = The upper boxes earn a bonus
cards-needs = For reaching
cards-extra-title = Extra Yahtzees
cards-extra = A second Yahtzee has its own rule
cards-own-box = Points only in the box of their face
cards-solving = Working out the best play…
cards-best = Best play scores { $points } on average.
cards-best-estimated = Best play scores an estimated { $points } on average.
cards-keep = Use this card
cards-export = Save the card as a file
cards-exported = The card is saved as a file.
cards-delete = Delete the card
cards-delete-text = “{ $card }” will be deleted. The games that were played on it stay as they are.
cards-delete-yes = Delete
cards-drop-title = Drop the changes?
cards-drop-text = The card has changes that are not kept yet.
cards-drop-yes = Drop them
cards-fault-line = Line { $line }: { $cause }
cards-fault-unreadable = This cannot be read as a card ({ $detail }).
cards-fault-unknown-key = There is no key called “{ $text }”.
cards-fault-out-of-range = “{ $key }” must be from { $min } to { $max }.
cards-fault-box-count = A card has 1 to { $max } boxes.
cards-fault-bad-name = The card and each box need a name of 1 to { $max } characters.
cards-fault-repeated-name = Two boxes are called “{ $text }”.
cards-fault-bad-id = “{ $text }” could be mistaken for a number or a command. Give the box another id.
cards-fault-repeated-id = Two boxes have the id “{ $text }”.
cards-fault-two-patterns = A box has at most one of face, alike, run and faces.
cards-fault-face-with = A box with a face cannot have “{ $key }”.
cards-fault-repeated-face = Two boxes count the { $face }s.
cards-fault-no-scores = “{ $text }” needs the key scores.
cards-fault-not-faces = “{ $text }” is not a set of faces, such as 12345.
cards-fault-nothing-fits = No { $dice } dice can fit “{ $text }”.
cards-fault-bonus-out-of-reach = The bonus cannot be reached: the upper boxes hold at most { $max }.
cards-fault-extra-without-its-box = Extra Yahtzees need exactly one box for all { $dice } dice alike. Add one, or turn them off.
cards-fault-joker-without-its-boxes = A joker needs all six upper boxes, filled in any order. Choose “No joker” for this card.
