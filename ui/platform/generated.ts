// Written by `cargo xtask types` from the Rust commands. Do not edit.

/**
 * For one seat: `start + luck - lost + gained = result`.
 */
export type Account = { start: number,
/**
 * What the dice gave, whoever rolled them.
 */
luck: number,
/**
 * The part of `luck` that came from steps on the score pad. They have no dice, so nobody knows
 * how much of it was skill.
 */
written: number,
/**
 * What the seat's own decisions gave away.
 */
lost: number,
/**
 * The part of `lost` that the seat gave away by resigning or by agreeing a draw.
 */
conceded: number,
/**
 * What the opponents' decisions gave to this seat. With three seats or more it can be
 * negative: one player's mistake may help a second at the cost of a third.
 */
gained: number,
/**
 * The value of the last position.
 */
result: number, decisions: number, };

export type Action = { "kind": "play", choice: string, faces: Array<Face>, } | { "kind": "computer", faces: Array<Face>, } | { "kind": "hand-over", seats: Array<HandOver>, } | { "kind": "hint" } | { "kind": "forced" } | { "kind": "undo" } | { "kind": "undo-chosen" } | { "kind": "redo" } | { "kind": "rematch" } | { "kind": "return-match" };

/**
 * How often a person finished ahead of a level, behind it and level with it, in any game.
 */
export type AgainstComputer = { name: string, level: Level, wins: number, losses: number, draws: number, };

/**
 * The chance that the turn ends with a good score in a box: par in an upper box, and anything but 0
 * in a lower one.
 */
export type Aim = { score_box: ScoreBox, par: number | null, chance: number,
/**
 * The part of that chance which comes from an extra Yahtzee as a joker.
 */
as_joker: number, };

export type Analysis = {
/**
 * What the moves are ranked by. That is the chance of winning wherever the expert would give up
 * points for it.
 */
measure: Measure,
/**
 * False if the values are estimates.
 */
exact: boolean,
/**
 * The best first.
 */
moves: Array<Ranked>, };

export type AnyReason = LessonTypes[GameId]["reason"];

export type AppEvent = { "kind": "opened", opened: Opened, } | { "kind": "saving", unsaved: Failure | null, } | { "kind": "notice", notice: Notice, } | { "kind": "replaced", path: string, } | { "kind": "unsaved-on-quit", games: Array<UnsavedGame>, };

/**
 * A legal move, and what comes of it for the player who makes it.
 */
export type Appraisal = {
/**
 * As a record writes it.
 */
choice: string,
/**
 * The game's [`Plan`](Game::Plan), serialised.
 */
plan: unknown,
/**
 * The plan as text.
 */
name: string, value: number,
/**
 * How many moves a forced win or loss takes.
 */
moves: number | null,
/**
 * The estimated chance of winning.
 */
chance: number | null, };

/**
 * A battle as it begins. In each pair, the knight who is to move now comes first.
 */
export type ArenaBattle = { weapons: [Armed, Armed],
/**
 * How many plain attacks each needs to win.
 */
attacks: [number, number], strikes_first: boolean, };

export type ArenaEvent = { "kind": "walked", seat: Seat, from: Cell, to: Cell, path: Array<Cell>, } | { "kind": "swapped", seat: Seat, cell: Cell, dropped: Armed, taken: Armed, } | { "kind": "met", seat: Seat, } | { "kind": "charged", seat: Seat, } | { "kind": "attacked", seat: Seat, target: Seat, damage: number, life: number, shielded: boolean, doubled: boolean, skill?: WeaponSkill, } | { "kind": "defended", seat: Seat, skill?: WeaponSkill, } | { "kind": "riposte-ready", seat: Seat, } | { "kind": "trumpet", seat: Seat, tie: boolean, } | { "kind": "swung", seat: Seat, target: Seat, face: Face, damage: number, life: number, shielded: boolean, doubled: boolean, skill?: WeaponSkill, } | { "kind": "played-out", seat: Seat, blows: Array<ArenaEvent>, } | { "kind": "resigned", seat: Seat, } | { "kind": "draw-agreed", seat: Seat, };

export type ArenaLayout = { width: number, height: number, walls: Array<Cell>,
/**
 * The weapons on the ground. A knight may stand on one.
 */
weapons: { [key in Cell]: Weapon }, knights: [Knight, Knight],
/**
 * The seat to move.
 */
seat: Seat,
/**
 * The rounds before a draw or the trumpet, counting the one in play. Nothing for no limit.
 */
rounds_left: number | null, };

export type ArenaLayoutError = { "kind": "size", min: number, max: number, } | { "kind": "outside", cell: Cell, } | { "kind": "in-a-wall", cell: Cell, } | { "kind": "same-cell", cell: Cell, } | { "kind": "cut-off", cell: Cell, } | { "kind": "twice", weapon: Weapon, } | { "kind": "daggers", count: number, } | { "kind": "life", seat: Seat, max: number, } | { "kind": "before-the-battle" } | { "kind": "no-ripostes" } | { "kind": "rounds", max: number, } | { "kind": "not-an-opening" };

/**
 * Best play by both knights, from one move up to the battle.
 */
export type ArenaLine = { walks: Array<ArenaWalk>,
/**
 * Nothing if best play has no battle. The line then stops after its first walk.
 */
battle: ArenaBattle | null, };

export type ArenaOptions = { rules?: ArenaRuleSet,
/**
 * The rounds before the trumpet, under the tournament rules.
 */
rounds?: number,
/**
 * Under the tournament rules.
 */
skills?: boolean, size: number,
/**
 * How many cells are blocked; without it, 12 in 100.
 */
blocked: number | null, weapons: number,
/**
 * Under the classic rules.
 */
draw_after?: DrawAfter,
/**
 * Under the classic rules.
 */
riposte?: boolean,
/**
 * Accepts any dealt map, even one that favours a player.
 */
any_deal: boolean,
/**
 * A map to play on instead of a dealt one.
 */
map: Array<string> | null, };

/**
 * A move with where it leads. Displays as the move does.
 */
export type ArenaPlan = { "kind": "walk", to: Cell, } | { "kind": "attack" } | { "kind": "defend" } | { "kind": "swing" } | { "kind": "concede", };

export type ArenaReason = { "stage": "map", lines: [ArenaLine, ArenaLine], } | { "stage": "battle", blows: [BlowFacts, BlowFacts],
/**
 * How many plain attacks the mover needs to win, and how many the other knight does.
 */
attacks: [number, number], };

export type ArenaRefusal = { "kind": "not-a-move", text: string, } | { "kind": "distance", max: number, } | { "kind": "no-such-cell", text: string, } | { "kind": "standing-still", cell: Cell, } | { "kind": "not-in-line", cell: Cell, from: Cell, } | { "kind": "off-the-map" } | { "kind": "blocked", cell: Cell, } | { "kind": "past-the-battle", cell: Cell, } | { "kind": "no-battle-yet" } | { "kind": "in-battle" } | { "kind": "shield-up" } | { "kind": "in-tournament-battle" } | { "kind": "no-swing" } | { "kind": "no-draws" } | { "kind": "not-decided" };

export type ArenaRuleSet = "classic" | "tournament";

export type ArenaView = { rows: Array<Array<Tile>>, fighters: [FighterView, FighterView],
/**
 * The life that a fighter without a handicap begins with.
 */
full_life: number,
/**
 * The rounds before a draw or the trumpet, counting the one in play.
 */
rounds_left: number | null, battle: boolean, ripostes: boolean,
/**
 * A fair map was wanted, and none was found.
 */
unfair: boolean, can_defend: boolean,
/**
 * Whether the battle's result is certain with best play, so that it can be played out.
 */
is_decided: boolean,
/**
 * The legal moves on the map.
 */
routes: Array<Route>,
/**
 * Where the waiting player could go from here.
 */
other_reach: Array<Cell>,
/**
 * Nothing under the classic rules.
 */
tournament: TournamentView | null, resigned: Seat | null, draw_agreed: boolean, };

export type ArenaWalk = { seat: Seat, from: Cell, to: Cell, };

export type ArenaWeakSpot = "walking-into-danger" | "missing-wins" | "losing-the-weapons" | "losing-the-first-blow" | "swinging-too-much" | "swinging-too-little" | "misusing-the-shield";

/**
 * A weapon together with its damage, so that front ends need not know the rules.
 */
export type Armed = { kind: Weapon, damage: number, };

export type Attempted = { "kind": "done", state: Snapshot, } | { "kind": "needs-faces", count: number,
/**
 * The dice on the table, and which of them to roll again. Empty before a first roll.
 */
dice: Array<TableDie>, };

export type Award = { "kind": "best-played", player: number, best: number, decisions: number, } | { "kind": "luckiest", player: number, game: GameId, measure: Measure, luck: number,
/**
 * The player's value before and after the roll that helped them most. A sum of changes in the
 * chance of winning can pass 100%, and so is no figure to show.
 */
best_roll: [number, number], } | { "kind": "comeback", player: number, game: GameId, chance: number, };

/**
 * Why a file cannot be restored.
 */
export type BackupError = "empty" | "too-large" | "not-a-backup" | "record" | "damaged" | "newer";

/**
 * What best play scores on average.
 */
export type BestMean = { points: number, exact: boolean, };

/**
 * What a move in the battle does.
 */
export type BlowFacts = {
/**
 * What it deals if it hits. For a shield, what the knight's next attack deals if the other
 * knight attacks in between.
 */
damage: number, hit_chance: number,
/**
 * The other knight's life after a hit.
 */
leaves: number,
/**
 * What the other knight's attack would then deal.
 */
reply: number,
/**
 * Whether the riposte doubles `damage`.
 */
is_riposte: boolean, };

export type Boot = { version: string, listings: Array<Listing>, settings: Preferences,
/**
 * The events so far.
 */
news: Array<AppEvent>,
/**
 * `linux`, `macos` or `windows`. Empty in a browser.
 */
system: string,
/**
 * The user's languages in order of preference. Not every web view reports them itself.
 */
languages: Array<string>, };

export type BoxFile = { name: string, id?: string, face?: number, alike?: Array<number>, run?: number, faces?: Array<string>, or_all_alike?: boolean, scores?: Scores, plus?: number, first_roll?: number, };

/**
 * A box's rules.
 */
export type BoxView = { score_box: ScoreBox,
/**
 * The face that an upper box counts.
 */
face: Face | null, fit: Fit, or_all_alike: boolean, scores: Scores, plus: number, first_roll: number,
/**
 * Dice that fit, each with whether it is one of the matching dice.
 */
example: Array<[Face, boolean]>, example_points: number, };

/**
 * A card that has been checked. It is cheap to clone, and reads as the [`CardFile`] that it was made
 * from.
 *
 * In JSON it is that file, or the key of a built-in card. Only the six oldest are written as keys, so
 * a record with any other card replays the same wherever it goes.
 */
export type Card = string | CardFile;

export type CardError = {
/**
 * Of a card that was read from a file.
 */
line: number | null,
/**
 * The index of the box that is at fault, if one is.
 */
in_box: number | null, } & ({ "kind": "unreadable", detail: string, } | { "kind": "unknown-key", text: string, } | { "kind": "out-of-range", key: string, min: number, max: number, } | { "kind": "box-count", max: number, } | { "kind": "bad-name", max: number, } | { "kind": "repeated-name", text: string, } | { "kind": "bad-id", text: string, } | { "kind": "repeated-id", text: string, } | { "kind": "two-patterns" } | { "kind": "face-with", key: string, } | { "kind": "repeated-face", face: number, } | { "kind": "no-scores", text: string, } | { "kind": "not-faces", text: string, } | { "kind": "nothing-fits", text: string, dice: number, } | { "kind": "bonus-out-of-reach", max: number, } | { "kind": "extra-without-its-box", dice: number, } | { "kind": "joker-without-its-boxes" });

export type CardFile = { name: string, dice: number, rolls: number, saved_rolls?: boolean, in_order?: boolean,
/**
 * Whether the board draws the boxes large and without words. It is no part of the rules.
 */
pictures?: boolean, upper_bonus?: UpperBonus, extra?: Extra, box: Array<BoxFile>, };

export type CardPart = "upper-bonus" | "yahtzee-bonus" | ScoreBox;

/**
 * The expected final points in one part of the card.
 */
export type CardShare = { part: CardPart, better: number, worse: number, };

/**
 * A card's rules, apart from those of its boxes.
 */
export type CardView = {
/**
 * That of a built-in card.
 */
key: string | null, name: string, dice: number, rolls: number, saved_rolls: boolean, in_order: boolean, pictures: boolean, upper_bonus: UpperBonus | null,
/**
 * See [`Card::dice_for_par`].
 */
dice_for_par: number | null, extra: Extra | null,
/**
 * The first box that asks for all dice alike.
 */
yahtzee_box: ScoreBox | null, };

/**
 * A place on a map, counted from 0 at the top left, which is written `a1`.
 */
export type Cell = string;

export type CheckedCard = {
/**
 * One of these two is null.
 */
rules: Card | null, problem: CardError | null,
/**
 * Each box that is sound in itself, whatever else is wrong with the card.
 */
boxes: Array<BoxView | null>, };

export type ColumnLayout = {
/**
 * The points in each filled box, by its id.
 */
boxes: { [key in string]: number },
/**
 * How many extra Yahtzees have earned their bonus.
 */
extra_yahtzees: number,
/**
 * Those that the player has between turns, or began this turn with.
 */
saved_rolls?: number, };

export type ColumnView = { upper_total: number,
/**
 * How far the filled upper boxes are above par. Nothing until one is filled, and once the bonus
 * is earned or out of reach.
 */
over_par: number | null, upper_bonus: number, yahtzee_bonus: number, total: number,
/**
 * The ids of the boxes whose dice are known to have earned the Yahtzee bonus.
 */
extra_yahtzees: Array<string>,
/**
 * What one more extra Yahtzee would earn.
 */
next_yahtzee_bonus: number, saved_rolls: number, };

/**
 * A move that ends the game by the players' own wish, such as resigning, agreeing a draw, or having
 * a decided battle played out.
 *
 * No computer makes one, no hint offers one, and the review gives it no grade.
 */
export type Concession<Move> = { choice: Move,
/**
 * The seats that must all want it. People must hold them.
 */
seats: Array<Seat>, };

/**
 * What can be told to a friend without giving away a die or a box.
 */
export type DailyCard = {
/**
 * See [`Report::accuracy`].
 */
accuracy: number,
/**
 * A coloured square for each turn.
 */
squares: string, };

/**
 * A person's first try at a day's game.
 */
export type DailyEntry = { person: Person,
/**
 * Their days in a row, up to this one.
 */
streak: number,
/**
 * The id of its game.
 */
id: string, seat: Seat, name: Name, score: number, is_over: boolean,
/**
 * Whether it was begun on the day itself, and has had no help.
 */
counts: boolean, };

export type DailyReport = {
/**
 * What the expert scores alone.
 */
expert: number, seats: Array<DailyCard>, };

/**
 * A move that was chosen from several.
 */
export type Decision = { seat: Seat, played: Appraisal, best: Appraisal,
/**
 * The value of `best`, less that of `played`.
 */
lost: number, grade: Grade,
/**
 * Whether the expert prefers `played` to `best`, for the chance of winning. The points that
 * it gives up are then no error.
 */
for_the_win: boolean,
/**
 * The estimated chance of winning after the expert's move, less that after `played`. Only where
 * there are opponents and the values are points.
 */
chance_lost: number | null,
/**
 * The move to have played: the expert's.
 */
better: Appraisal,
/**
 * Whether the grade comes from `chance_lost` and not from `lost`.
 */
graded_by_chance: boolean, };

/**
 * A position of any game, as data. [`Rules::position`] checks it against the rules.
 */
export type Diagram = { game: GameId, options: GameTypes[GameId]["options"],
/**
 * The game's [`Layout`](crate::Teach::Layout), serialised.
 */
layout: LessonTypes[GameId]["layout"],
/**
 * By seat. Seats beyond the list have none.
 */
handicaps: Array<number>, };

/**
 * How many rounds without a battle make a draw.
 */
export type DrawAfter = "never" | number;

export type Edge = "bottom" | "left" | "top" | "right";

/**
 * What writing a roll into a box gives.
 */
export type Entry = { points: number, yahtzee_bonus: number, };

/**
 * What happens to an *extra Yahtzee*: all dice alike when the box for that is already filled.
 */
export type Extra = {
/**
 * Earned unless that box holds 0.
 */
points: number, joker: Joker,
/**
 * Whether the points are earned only in the upper box of the dice's face, as in Kniffel.
 */
only_in_own_box?: boolean, };

/**
 * What a die shows: 1 to 6.
 */
export type Face = number;

export type Failure = { "kind": "stale" } | { "kind": "no-such-game", id: string, } | { "kind": "nothing-to-resume" } | { "kind": "name-taken", name: string, } | { "kind": "no-such-night" } | { "kind": "night-over" } | { "kind": "night-players", min: number, max: number, } | { "kind": "night-length", max: number, } | { "kind": "night-game", number: number, cause: GameError, } | { "kind": "already-in-night", name: string, } | { "kind": "date-needs-real-dice" } | { "kind": "date-out-of-range" } | { "kind": "storage", cause: StorageCause, detail: string, } | { "kind": "bad-backup", problem: BackupError, } | { "kind": "would-overwrite" } | { "kind": "would-lose-backup" } | { "kind": "own-database" } | { "kind": "too-long-to-export" } | { "kind": "bad-card", cause: CardError, } | { "kind": "bad-link", problem: LinkError, } | { "kind": "not-an-address" } | { "kind": "not-a-card-file", max: number, } | { "kind": "too-many-cards", max: number, } | { "kind": "wrong-arithmetic" } | { "kind": "internal", detail: string, } | GameError;

export type Fairness = {
/**
 * From ones to sixes.
 */
counts: [number, number, number, number, number, number],
/**
 * How often each face would come up on average with fair dice.
 */
expected: number,
/**
 * Where one face's count falls about 19 times in 20.
 */
usual_range: [number, number],
/**
 * How often fair dice are at least this uneven. Nothing under 30 rolls.
 */
p_value: number | null, verdict: FairnessVerdict, };

export type FairnessVerdict = "too-few" | "fair" | "unusual" | "suspicious";

export type FighterView = { cell: Cell, weapon: Armed, life: number, shield: boolean, riposte: boolean,
/**
 * The damage that their next attack would do.
 */
blow: number, blows_to_win: number,
/**
 * The factor that Defend gives to their next blow in a tournament.
 */
wind_up: number, };

export type Figure = { "kind": "whole", value: number, } | { "kind": "decimal", value: number, decimals: number, } | { "kind": "percent", value: number, decimals: number, } | { "kind": "term", id: string, } | { "kind": "text", text: string, } | { "kind": "variant", key: string, };

export type Figures = {
/**
 * Whoever has finished most games comes first.
 */
players: Array<PlayerResults>, head_to_head: Array<HeadToHead>, scores: Array<ScoreResults>, skill: Array<SkillResults>, ratings: Array<RatingResults>,
/**
 * How many finished games have still to be graded for `skill` and `ratings`.
 */
ungraded: number,
/**
 * How many finished games are missing from all figures, because they cannot be read.
 */
unreadable: number, dice: Fairness,
/**
 * By rule set, the highest first. Of equal scores, the one that was made first leads.
 */
high_scores: Array<HighScore>, against_computer: Array<AgainstComputer>, medals: Array<Medal>, };

/**
 * Which dice fit a box.
 */
export type Fit = { "kind": "any" } | { "kind": "face", face: Face, } | { "kind": "alike", groups: Array<number>, } | { "kind": "run", length: number, } | { "kind": "faces", sets: Array<Array<Face>>, };

/**
 * Who held a seat while the game had fewer than `until` moves, since the holder before them.
 */
export type FormerHolder = { holder: Holder, until: number, };

/**
 * Displays in English for the console. The window words the fields in the player's language.
 */
export type GameError = { "kind": "unknown-game", game: string, } | { "kind": "malformed", detail: string, } | { "kind": "out-of-range", option: string, min: number, max: number, } | { "kind": "other-rules", option: string, rules: string, } | { "kind": "seat-count", min: number, max: number, } | { "kind": "empty-name", seat: Seat, } | { "kind": "long-name", seat: Seat, max: number, } | { "kind": "unprintable-name", seat: Seat, } | { "kind": "repeated-name", seat: Seat, first: Seat, } | { "kind": "handicap", seat: Seat, max: number, } | { "kind": "long-note", max: number, } | { "kind": "refused" } & Refusal | { "kind": "needs-a-person" } | { "kind": "computers-turn" } | { "kind": "computer-plays-on" } | { "kind": "needs-real-dice" } | { "kind": "future-day" } | { "kind": "game-over" } | { "kind": "no-choice" } | { "kind": "nothing-to-undo" } | { "kind": "nothing-to-redo" } | { "kind": "face-count", needed: number, given: number, } | { "kind": "no-such-face", text: string, } | { "kind": "wrong-dice" } | { "kind": "bad-move", number: number, cause: GameError, };

export type GameResults = { game: GameId, played: number,
/**
 * Includes shared wins. A solitaire game never counts as a win.
 */
wins: number, draws: number,
/**
 * The same games, apart for each rule set. Rule sets that are played for points stay together
 * under no name: the table of scores tells those apart.
 */
by_variant: Array<VariantResults>, };

/**
 * The types of every game by its id, for TypeScript to make tagged unions of.
 */
export type GameTypes = { pig: Types<PigOptions, PigView, PigEvent, PigRefusal, PigPlan>, arena: Types<ArenaOptions, ArenaView, ArenaEvent, ArenaRefusal, ArenaPlan>, yahtzee: Types<YahtzeeOptions, YahtzeeView, YahtzeeEvent, YahtzeeRefusal, YahtzeePlan>, };

export type Grade = "best" | "inaccuracy" | "mistake" | "blunder";

export type GradedMove = {
/**
 * Among all the game's moves, from 1.
 */
number: number,
/**
 * The position as judged, if we assumed that its real dice were the last roll of the turn.
 */
view: unknown, seat: Seat, played: Appraisal, best: Appraisal,
/**
 * The value of `best`, less that of `played`.
 */
lost: number, grade: Grade,
/**
 * Whether the expert prefers `played` to `best`, for the chance of winning. The points that
 * it gives up are then no error.
 */
for_the_win: boolean,
/**
 * The estimated chance of winning after the expert's move, less that after `played`. Only where
 * there are opponents and the values are points.
 */
chance_lost: number | null,
/**
 * The move to have played: the expert's.
 */
better: Appraisal,
/**
 * Whether the grade comes from `chance_lost` and not from `lost`.
 */
graded_by_chance: boolean, };

export type Guard = "nothing" | "attacks" | "everything";

/**
 * A seat that changes hands.
 */
export type HandOver = { seat: Seat, to: Holder,
/**
 * The name of the person who takes over one of the computer's seats. Without it they are
 * called after the seat.
 */
newcomer?: string | null, };

export type HeadToHead = { game: GameId, names: [string, string], wins: [number, number], draws: number,
/**
 * See [`GameResults::by_variant`].
 */
by_variant: Array<VariantMeetings>, };

/**
 * A score that was made without help: see [`ScoreResults::marked`](crate::ScoreResults::marked).
 */
export type HighScore = {
/**
 * The id of its game.
 */
id: string, game: GameId, variant: string, name: string, score: number,
/**
 * In Unix milliseconds.
 */
played_at: number, };

export type Hint = { measure: Measure,
/**
 * One move for each plan, best first. Among equals, the expert's choice comes first.
 */
choices: Array<Appraisal>,
/**
 * The move of the expert, where it gives up value for a better chance of winning.
 */
for_the_win: Appraisal | null, };

export type HintLine = { choice: Appraisal,
/**
 * How much less the move is worth than the best one.
 */
cost: number,
/**
 * The grade of that cost. `best` means that the move is as good as the best one.
 */
grade: Grade, } & ({ "role": "best" } | { "role": "lost-anyway" } | { "role": "most-points" } | { "role": "next" } | { "role": "avoid", count: number, } | { "role": "if-stopping" } | { "role": "if-final-dice" } | { "role": "for-the-win" });

export type HistoryEntry = { id: string, game: GameId, variant: string | null, players: Array<Player>, scores: Array<number>, turn: Seat | null,
/**
 * Nothing while the game goes on, and empty for a draw.
 */
winners: Array<Seat> | null,
/**
 * The number of moves, not counting undone ones.
 */
moves: number,
/**
 * In Unix milliseconds.
 */
played_at: number,
/**
 * Whether the dice or the seed were given beforehand.
 */
foreknown: boolean, real_dice: boolean,
/**
 * The day whose daily game this is, counted from 1 January 1970.
 */
daily?: number, note?: string, };

export type HistoryFilter = { game?: string | null, player?: string | null,
/**
 * Such a list is in the order in which its games were last touched, and not by their dates.
 */
unfinished?: boolean,
/**
 * The `next` of the page before.
 */
before?: Place | null, limit?: number, };

export type Holder = "person" | Level;

/**
 * As a *joker*, an extra Yahtzee fits every lower box, once the upper box of its face is filled.
 */
export type Joker = "none" | "free" | "forced";

/**
 * Any JSON value, as an argument.
 */
export type Json = unknown;

export type KeptLink = {
/**
 * The id under which the game is kept.
 */
id: string,
/**
 * Whether it was added beside a stored copy that has gone another way.
 */
has_parted: boolean,
/**
 * Whether the stored copy has come further than the link.
 */
is_further_on: boolean, };

export type Knight = { cell: Cell, weapon: Weapon, life: number, shield: boolean, riposte: boolean, };

export type LeftOut = { id: string,
/**
 * The game as History would list it, if that much can be read.
 */
entry: HistoryEntry | null, };

export type Lesson<Layout, Impossible, Reason, WeakSpot> = { layout: Layout, impossible: Impossible, reason: Reason, weak_spot: WeakSpot, };

/**
 * The same for the types of [`Teach`].
 */
export type LessonTypes = { pig: Lesson<PigLayout, PigLayoutError, PigReason, PigWeakSpot>, arena: Lesson<ArenaLayout, ArenaLayoutError, ArenaReason, ArenaWeakSpot>, yahtzee: Lesson<YahtzeeLayout, YahtzeeLayoutError, YahtzeeReason, YahtzeeWeakSpot>, };

export type Level = "easy" | "medium" | "hard" | "expert";

/**
 * The range of a numeric option.
 */
export type Limit = { option: string, min: number, max: number, };

export type LinkError = { "kind": "not-a-link" } | { "kind": "broken" } | { "kind": "too-large" } | { "kind": "newer-version" } | { "kind": "not-a-game" } | { "kind": "content", cause: RecordError, };

/**
 * What a link holds, as the UI names it.
 */
export type Linked = { "kind": "game", id: string, } | { "kind": "position", diagram: Diagram, } | { "kind": "puzzle", diagram: Diagram, } | { "kind": "card", file: CardFile, };

export type ListedGame = {
/**
 * Whether the game began at a set position.
 */
set_position: boolean, id: string, game: GameId, variant: string | null, players: Array<Player>, scores: Array<number>, turn: Seat | null,
/**
 * Nothing while the game goes on, and empty for a draw.
 */
winners: Array<Seat> | null,
/**
 * The number of moves, not counting undone ones.
 */
moves: number,
/**
 * In Unix milliseconds.
 */
played_at: number,
/**
 * Whether the dice or the seed were given beforehand.
 */
foreknown: boolean, real_dice: boolean,
/**
 * The day whose daily game this is, counted from 1 January 1970.
 */
daily?: number, note?: string,
/**
 * By seat.
 */
looks: Array<Look>,
/**
 * The nights that the game is part of. There are several if copies of one have diverged.
 */
nights: Array<NightTag>,
/**
 * The id of the one among them that the game leads back to.
 */
night: string | null,
/**
 * The seats whose results count for nobody, since their person was merged with another here.
 */
merged: Array<Seat>, };

/**
 * A [`HistoryPage`] with more about each game.
 */
export type ListedPage = { entries: Array<ListedGame>, unreadable: Array<string>, next: Place | null, };

export type Listing = { game: GameId, fewest_players: number, most_players: number, measure: Measure,
/**
 * With the defaults filled in.
 */
options: unknown, limits: Array<Limit>, most_handicap: number, };

export type Look = {
/**
 * From 1 to 6. Each colour has its own shape.
 */
colour: number,
/**
 * The computer's seats show their level's face instead.
 */
portrait: Portrait, };

export type Measure = "chance" | "outcome" | "points";

/**
 * A person has finished ahead of a level, without help.
 */
export type Medal = { name: string, game: GameId, level: Level,
/**
 * The id of the game in which they first did.
 */
id: string, };

export type Mode = "system" | "light" | "dark";

export type Motion = "normal" | "slow" | "fast" | "off";

/**
 * A name that is fit to show anywhere: not blank, not too long, with no control characters.
 */
export type Name = string;

/**
 * A score that beat an earlier best. A first score beats nothing, and is not one.
 */
export type NewBest = { seat: Seat,
/**
 * Whether it beat everyone's best, and not only that person's.
 */
of_everyone: boolean, score: number, before: number, };

export type NewGame = { game: GameId, options: unknown,
/**
 * Computer players may share a name. The later ones are numbered: `Hard`, `Hard 2`.
 */
names: Array<string>,
/**
 * By seat, for those that the computer plays.
 */
levels: Array<Level | null>,
/**
 * By seat. Seats beyond the list have none.
 */
handicaps?: Array<number>, real_dice: boolean, };

export type NewNight = { names: Array<string>, levels: Array<Level | null>, rounds: Array<NewRound>, real_dice: boolean, };

export type NewRound = { game: GameId, options: unknown,
/**
 * In the order of the night's players.
 */
handicaps: Array<number>, };

export type Next = { round: number, seats: Array<number>,
/**
 * The id of the game, if it has been begun.
 */
game: string | null,
/**
 * Whether it is played again because of a draw in a knock-out.
 */
after_draw: boolean, };

export type NightTag = { id: string,
/**
 * In Unix milliseconds.
 */
begun_at: number, };

/**
 * Everywhere in it, a player is an index into `players`.
 */
export type NightView = { id: string,
/**
 * In Unix milliseconds.
 */
begun_at: number, players: Array<Player>, looks: Array<Look>,
/**
 * The indexes of the players who have been merged with another of them.
 */
merged: Array<number>,
/**
 * The list of games. `progress.rounds` has an entry for each.
 */
setups: Array<NewRound>, real_dice: boolean, progress: Progress, };

/**
 * One line, which is not empty.
 */
export type Note = string;

/**
 * Displays in English for the console.
 */
export type Notice = { "kind": "set-aside", path: string, } | { "kind": "newer-database", path: string, } | { "kind": "forked", id: string, } | { "kind": "saving-again" };

export type Offer = { "kind": "allowed" } & Entry | { "kind": "forbidden", reason: YahtzeeRefusal, };

/**
 * The result of launch flags, or of opening or dropping files.
 */
export type Opened = { "kind": "game", state: Snapshot, } | { "kind": "several" } | { "kind": "bad-file", file: string, problem: RecordError, } | { "kind": "failed", failure: Failure, };

/**
 * How a position stands for each seat.
 */
export type Outlook = { measure: Measure,
/**
 * False if the values are estimates.
 */
exact: boolean, values: Array<number>,
/**
 * Estimated chances of winning, where there are opponents and the values are points.
 */
chances: Array<number> | null, };

export type Pace = "usual" | "quick";

export type Pairing = {
/**
 * Whoever trails comes first. An empty side waits for an earlier winner, or else is a bye.
 */
sides: [number | null, number | null], bye: boolean, winner: number | null,
/**
 * How many of the pair's games were drawn, and so have to be played again.
 */
draws: number,
/**
 * The id of the pair's game that is in play, or that decided.
 */
game: string | null, };

export type Person = { name: Name, look: Look, };

/**
 * 16 lower-case hexadecimal digits.
 */
export type PersonId = string;

/**
 * A file that the player has chosen. Only the web view can tell whether the text is CSS.
 */
export type PickedTheme = { "kind": "text", name: string, css: string, } | { "kind": "unreadable" } | { "kind": "too-large" } | { "kind": "not-css" };

export type PigEvent = { "kind": "rolled", seat: Seat, face: Face, turn_total: number, } | { "kind": "rolled-one", seat: Seat, lost: number, } | { "kind": "held", seat: Seat, points: number, score: number, } | { "kind": "reached", seat: Seat, score: number, } | { "kind": "corrected", seat: Seat, before: number, score: number, };

export type PigLayout = { scores: Array<number>,
/**
 * The seat to move.
 */
seat: Seat, turn_total: number, };

export type PigLayoutError = { "kind": "score", seat: Seat, max: number, } | { "kind": "turn-total", max: number, } | { "kind": "total-of-one" } | { "kind": "nobody-to-move", seat: Seat, };

export type PigOptions = { target: number,
/**
 * The score that seat 2 begins with.
 */
head_start: number, };

export type PigPlan = "roll" | "hold";

export type PigReason = {
/**
 * What a 1 would take.
 */
at_risk: number,
/**
 * What the other five faces add together.
 */
to_gain: number, score: number,
/**
 * The highest score among the others.
 */
rival: number, target: number,
/**
 * The best move at each turn total, from 0 up to the last that does not win.
 */
best_at: Array<PigPlan>,
/**
 * If it is best to roll, the next total at which to hold, if any. If it is best to hold, the
 * total from which it has been.
 */
hold_at: number | null, };

export type PigRefusal = { "kind": "not-a-move", text: string, } | { "kind": "nothing-to-hold" } | { "kind": "incomplete" } | { "kind": "cannot-total", scores: Array<number>, } | { "kind": "no-such-seat", text: string, count: number, } | { "kind": "too-high", max: number, };

export type PigView = { target: number, turn_total: number,
/**
 * The score that holding would give, where holding is legal.
 */
hold: number | null,
/**
 * The most that this turn can total, since the game ends at the target.
 */
highest_total: number,
/**
 * The highest score that a game to this target can end with.
 */
highest_score: number,
/**
 * The last face rolled, by any player.
 */
die: Face | null,
/**
 * The last thing that happened, so that a 1 and what it cost stay in view.
 */
last: PigEvent | null, };

export type PigWeakSpot = "holding-early" | "not-pushing" | "rolling-too-long";

/**
 * Where a game stands in a list: the values by which the list is sorted.
 */
export type Place = [number, number, number];

export type PlayedOn = {
/**
 * The position after each move.
 */
states: Array<Snapshot>,
/**
 * The last of them, and the moves that it still takes to win. Nothing once it is won.
 */
next: [Diagram, number] | null, };

export type Player = { name: Name,
/**
 * Whose seat it is. It is filled in when the game is saved, and the computer has none.
 */
person?: PersonId,
/**
 * The player's number, which stays theirs through rematches. It picks their colour and shape
 * unless they have their own.
 */
badge: number,
/**
 * Set for good once the player takes a hint, takes back a roll, or has the computer play.
 */
assisted: boolean,
/**
 * The numbers of the moves for which the player took a hint, as long as hints are the only help
 * that they have had. Their other decisions then still show their skill.
 */
hinted?: Array<number>,
/**
 * The player's wins in the earlier games of this series of rematches.
 */
earlier_wins: number,
/**
 * The player's draws in those games.
 */
earlier_draws?: number,
/**
 * Set while the computer plays this seat.
 */
level?: Level,
/**
 * The points or the life that the player is given at the start.
 */
handicap?: number,
/**
 * Those who made this seat's moves before its present holder, the first one first.
 */
held_before?: Array<FormerHolder>, };

export type PlayerResults = { name: string, games: Array<GameResults>, };

export type Portrait = "fox" | "cat" | "owl" | "bear" | "frog" | "rabbit" | "dog" | "panda" | "lion" | "penguin" | "mouse" | "monkey";

/**
 * How a person stands with their practice.
 */
export type PracticeStanding = {
/**
 * How many puzzles of their own are due today, are due later, and are learnt.
 */
due: number, waiting: number, learnt: number,
/**
 * The days until the first of those that are waiting.
 */
next_in: number | null, weak_spots: Array<WeakSpot>, daily_game: GameId,
/**
 * Whether they solved today's puzzle at the first try. Nothing until they try it.
 */
daily_solved: boolean | null,
/**
 * On how many days in a row they have done so, up to today or yesterday.
 */
daily_streak: number, };

/**
 * The part of a [`PracticeStanding`] that Home shows, and that is quick to find.
 */
export type PracticeToday = {
/**
 * It is counted only up to a limit.
 */
due: number, are_more_due: boolean, daily_game: GameId,
/**
 * Whether they solved today's puzzle at the first try. Nothing until they try it.
 */
daily_solved: boolean | null,
/**
 * On how many days in a row they have done so, up to today or yesterday.
 */
daily_streak: number, };

export type Preferences = { mode: Mode,
/**
 * The tag of one of the UI's languages. Anything else, such as `system`, follows the system.
 */
language: string, motion: Motion, pace: Pace, sound: Switch, vibration: Switch, full_screen: Switch, meter: Switch,
/**
 * Whether Yahtzee's dice are shown in the order of their faces.
 */
sorted: Switch,
/**
 * Whether a review names the better move beside each error.
 */
answers: Switch, size: TextSize,
/**
 * Null for the default theme.
 */
theme: string | null,
/**
 * The id of the game after which someone who plays alone was asked for their name.
 */
asked_for_name: string | null,
/**
 * The players and options with which each game was last begun, the latest last.
 */
setups: Partial<Record<GameId, NewGame>>,
/**
 * The games whose guided first turns have been offered.
 */
guided: GameId[],
/**
 * The groups of people who have sat round the screen, the latest last.
 */
tables: Array<Seating>,
/**
 * Where the window's links lead.
 */
site: Site | null, };

export type Progress = {
/**
 * The leader first.
 */
standings: Array<Standing>, rounds: Array<RoundProgress>,
/**
 * Nothing once the night is over.
 */
next: Next | null, };

export type Puzzle = {
/**
 * Whose puzzle it is, whatever they are called by the time that they try it.
 */
person: PersonId | null, kind: PuzzleKind, diagram: Diagram, state: Snapshot, measure: Measure,
/**
 * Set if the task is to force a win in this many moves.
 */
wins_in: number | null,
/**
 * How many more of the person's own puzzles in the set are due.
 */
more: number, };

/**
 * What a try at a puzzle counts towards.
 */
export type PuzzleKind = { "kind": "daily", day: number, } | { "kind": "own", key: string, } | { "kind": "made" };

/**
 * Which puzzles to go through.
 */
export type PuzzleSet = { "kind": "daily" } | { "kind": "own", weak_spot: string | null, } | { "kind": "made", game: GameId | null, } | { "kind": "linked", diagram: Diagram, };

export type Ranked = {
/**
 * Its `value` is in the analysis's measure.
 */
choice: Appraisal,
/**
 * How much less it is worth than the first move.
 */
cost: number, grade: Grade, };

export type Rating = { rating: number,
/**
 * Two standard deviations.
 */
margin: number,
/**
 * The level whose place is nearest.
 */
plays_like: Level, };

/**
 * What one game did to the rating of a seat's person.
 */
export type RatingChange = { seat: Seat, before: Rating | null, after: Rating, };

export type RatingResults = { name: string, game: GameId,
/**
 * How many games it goes by.
 */
games: number,
/**
 * The oldest first. The last is the present rating.
 */
history: Array<RatingThen>, rating: number,
/**
 * Two standard deviations.
 */
margin: number,
/**
 * The level whose place is nearest.
 */
plays_like: Level, };

export type RatingThen = {
/**
 * In Unix milliseconds.
 */
played_at: number, rating: number, };

export type RecordError = { "kind": "unreadable", detail: string, } | { "kind": "too-large" } | { "kind": "not-text" } | { "kind": "too-deep" } | { "kind": "not-a-record", detail: string, } | { "kind": "newer-version", version: number, } | { "kind": "invalid", cause: GameError, };

/**
 * A game's own reason to refuse a move or a position.
 */
export type Refusal = { game: GameId,
/**
 * The game's [`Refusal`](crate::Game::Refusal), serialised.
 */
reason: { kind: string } & Record<string, string | number | number[] | { name: string }>, message: string, };

/**
 * Someone whom a restore has given another name, or joined to another person.
 */
export type Renamed = { from: string, to: string, };

export type Report = {
/**
 * The share of the seat's decisions that were graded best. Nothing if it made none.
 */
accuracy: number | null,
/**
 * How many were best moves, inaccuracies, mistakes and blunders.
 */
grades: [number, number, number, number],
/**
 * The numbers of the moves that were errors, the worst first.
 */
errors: Array<number>,
/**
 * The seat's own move that raised its standing the most, if any did.
 */
best_moment: TurningPoint | null, };

export type RestoreReport = { counts: Restored,
/**
 * All the settings, including any that the backup added.
 */
settings: Preferences,
/**
 * The running game, if the restore has changed it.
 */
running: Snapshot | null, };

/**
 * What a restore did. The first four are counts of the backup's games.
 */
export type Restored = { added: number,
/**
 * Those that were here already, and had more moves or marks in the backup.
 */
updated: number, unchanged: number,
/**
 * Those that cannot be read, or break the rules.
 */
left_out: number,
/**
 * How many settings were added. One that is set here already stays as it is.
 */
settings: number,
/**
 * How many nights were added or brought up to date.
 */
nights: number, themes: number, left_out_games: Array<LeftOut>,
/**
 * How many of the added games are here in another version too, played on differently.
 */
parted: number, renamed: Array<Renamed>, };

export type Review = { measure: Measure,
/**
 * False if the values are estimates.
 */
exact: boolean, seats: Array<Account>,
/**
 * `values[n][seat]` is that seat's value after `n` moves.
 */
values: Array<Array<number>>,
/**
 * The same for [`Outlook::chances`](crate::Outlook::chances).
 */
chances: Array<Array<number>> | null,
/**
 * Concessions, steps on the score pad, and moves that show no choice are left out.
 */
moves: Array<GradedMove>, summary: Summary, };

export type RoundProgress = {
/**
 * The points of each of the night's players, once the round is complete.
 */
points: Array<number> | null,
/**
 * The id of the round's game, unless it is a knock-out.
 */
game: string | null,
/**
 * The scores in that game, in the order of the night's players.
 */
scores: Array<number> | null,
/**
 * A knock-out's stages, once the round has begun or is the next.
 */
bracket: Array<Array<Pairing>>, };

/**
 * A move on the map, and what would come of it.
 */
export type Route = { choice: string, to: Cell, path: Array<Cell>,
/**
 * The weapon in hand at the end.
 */
weapon: Armed,
/**
 * Whether that is worse than the one in hand now. With skills, only a Dagger is.
 */
is_weaker: boolean,
/**
 * Whether it ends beside the other player.
 */
battle: boolean,
/**
 * Whether the trumpet sounds after it.
 */
trumpet: boolean,
/**
 * Under the tournament rules, who would act first if the battle began after it.
 */
first: Seat | null,
/**
 * Under the tournament rules, whether the other player could then walk up and act first.
 */
exposed: boolean, };

/**
 * One box, across every player's column.
 */
export type Row = {
/**
 * By seat; nothing while the box is open.
 */
points: Array<number | null>,
/**
 * Present when the player to act has rolled and has this box open.
 */
offer: Offer | null,
/**
 * What the dice would score if they were not the turn's first roll, where that is less.
 */
offer_on_a_later_roll: number | null,
/**
 * Every score that the box can hold, from the lowest up.
 */
holds: Array<number>,
/**
 * Those of them with which an extra Yahtzee can earn its bonus.
 */
holds_as_extra: Array<number>,
/**
 * Those of them that only a first roll gives.
 */
holds_on_a_first_roll: Array<number>, score_box: ScoreBox,
/**
 * The face that an upper box counts.
 */
face: Face | null, fit: Fit, or_all_alike: boolean, scores: Scores, plus: number, first_roll: number,
/**
 * Dice that fit, each with whether it is one of the matching dice.
 */
example: Array<[Face, boolean]>, example_points: number, };

export type SavedFile = { name: string,
/**
 * False for a download, since a browser does not say what became of it.
 */
is_written: boolean, };

/**
 * A box of some card. It is cheap to clone, and displays as its name.
 *
 * In JSON, a box that the built-in cards have is its id alone, and front ends translate that. Any
 * other box brings its name, which is the player's own text.
 */
export type ScoreBox = string | { id: string, name: string };

export type ScoreResults = { name: string, game: GameId, variant: string, played: number,
/**
 * Without handicaps.
 */
mean: number,
/**
 * The best score, leaving out the games that `marked` counts.
 */
best: number | null,
/**
 * How many were assisted, had a handicap, or had their dice or seed given beforehand.
 */
marked: number, };

/**
 * What dice that fit a box score in it.
 */
export type Scores = number | Summed;

/**
 * A place in the order of play, numbered from 1.
 */
export type Seat = number;

/**
 * The edge of the screen at which each of some people sits.
 */
export type Seating = { names: Array<string>, edges: Array<Edge>,
/**
 * The games night at which they sat down, if any.
 */
night: string | null, };

export type Sentence = {
/**
 * The id of a message in the UI's `.ftl` files.
 */
id: string,
/**
 * By the names of the message's variables.
 */
figures: { [key in string]: Figure }, };

/**
 * A card, in each form that the UI needs.
 */
export type ShownCard = {
/**
 * For a game's options.
 */
rules: Card,
/**
 * To edit.
 */
file: CardFile, card: CardView, boxes: Array<BoxView>, };

/**
 * An address that begins with `https://` or `http://`, and has no `#`.
 */
export type Site = string;

export type SkillResults = { name: string, game: GameId, variant: string | null,
/**
 * What the losses are in. Without it, that is the measure of the game's default options.
 */
measure: Measure | null,
/**
 * Oldest first, with about equally many games in each.
 */
stretches: Array<Stretch>,
/**
 * When the last was played, in Unix milliseconds.
 */
until: number, games: number, decisions: number,
/**
 * The mean value lost by one decision, in the units of the game's values.
 */
mean_loss: number, };

export type Snapshot = { ticket: Ticket, game: GameId, options: GameTypes[GameId]["options"], players: Array<Player>,
/**
 * In Unix milliseconds. Null until the game is saved.
 */
played_at: number | null, note: Note | null,
/**
 * The record of a game that is not saved because no person has moved. `resume` takes it back.
 */
unsaved: unknown,
/**
 * Whether the game can be given a date by hand.
 */
takes_a_date: boolean,
/**
 * Each seat's colour and portrait.
 */
looks: Array<Look>,
/**
 * The id of the games night that the game is part of.
 */
night: string | null,
/**
 * The day whose daily game this is, counted from 1 January 1970.
 */
daily: number | null,
/**
 * How many games each seat has won in this run of rematches.
 */
wins: Array<number>,
/**
 * How many games of that run were drawn.
 */
draws: number, turn: Seat | null,
/**
 * Null while the game goes on, and empty for a draw.
 */
winners: Array<Seat> | null,
/**
 * Each seat's place, once the game is over.
 */
places: Array<number> | null, scores: Array<number>, view: GameTypes[GameId]["view"],
/**
 * The front end keeps this many moves of the log that it has, and appends `log` to them.
 */
log_from: number, log: GameTypes[GameId]["event"][][], undo: Undo | null,
/**
 * The same for [`Action::UndoChosen`](super::Action::UndoChosen).
 */
undo_chosen: Undo | null,
/**
 * Whether the only move is to roll the app's dice, which a front end may do unasked.
 */
must_roll: boolean,
/**
 * The events of the move that a redo would bring back.
 */
redo: GameTypes[GameId]["event"][] | null,
/**
 * The people, other than the player to move, whose undone turns a new move would drop.
 */
others_undone: Array<Seat>,
/**
 * Whether scores can be written without their dice.
 */
has_pad: boolean,
/**
 * Whether the game is played with real dice.
 */
takes_real_dice: boolean,
/**
 * Whether the next roll is of real dice, whose faces must be given.
 */
real_dice: boolean, can_hint: boolean,
/**
 * False if the coach's values are estimates.
 */
exact: boolean,
/**
 * How the people could end the game now without playing it out.
 */
concessions: Array<Concession<string>>,
/**
 * Only in the answer to a request for one.
 */
hint: Hint | null,
/**
 * What to show of the hint.
 */
hint_lines: Array<HintLine>, };

export type Standing = { player: number, points: number,
/**
 * From 1. Equal points share a place.
 */
place: number,
/**
 * What the round that has just ended gave, and the place before it.
 */
gained: number | null, place_before: number | null, };

/**
 * Why a file cannot be used, in a form that a front end can put into the player's language.
 */
export type StorageCause = "full" | "locked" | "forbidden" | "missing" | "damaged" | "newer" | "other";

/**
 * Games that followed one another.
 */
export type Stretch = {
/**
 * When the last was played, in Unix milliseconds.
 */
until: number, games: number, decisions: number,
/**
 * The mean value lost by one decision, in the units of the game's values.
 */
mean_loss: number, };

export type Summary = { seats: Array<Report>,
/**
 * The move that changed its player's standing the most, if any changed it.
 */
turning_point: TurningPoint | null, };

/**
 * Which dice are added up.
 */
export type Summed = "all" | "matching";

export type Switch = "on" | "off";

/**
 * A die on the table, and whether a move picks it up to roll it again.
 */
export type TableDie = { face: Face, thrown: boolean, };

/**
 * In percent.
 */
export type TextSize = "80" | "100" | "125" | "150" | "175";

/**
 * Identifies a position of the running game. A command carries one to say which it is meant for.
 */
export type Ticket = { id: string,
/**
 * Rises with every change, an undo included.
 */
revision: number, };

export type Tile = { cell: Cell, blocked: boolean, weapon: Armed | null,
/**
 * The steps to the middle, under the tournament rules.
 */
steps: number | null, };

export type TournamentView = {
/**
 * Each seat's steps to the middle.
 */
steps: [number, number],
/**
 * Who would act first if the trumpet sounded now.
 */
first: Seat,
/**
 * What the mover's swing deals if it hits, the faces on which it does, and their chance.
 */
swing: number, hitting_faces: Array<Face>, hit_percent: number,
/**
 * Which of the other's blows the mover's shield would halve.
 */
guards_against: Guard,
/**
 * Each weapon's skill. It is empty in a game without them.
 */
skills: Partial<Record<Weapon, WeaponSkill>>, };

/**
 * A move, with its dice, and how it changed its player's standing.
 */
export type TurningPoint = { number: number, seat: Seat,
/**
 * The seat's chance of winning if the review has chances, and otherwise its value.
 */
before: number, after: number, };

export type Types<Options, View, Event, Refusal, Plan> = { options: Options, view: View, event: Event, refusal: Refusal, plan: Plan, };

/**
 * What an undo would do.
 */
export type Undo = {
/**
 * The index in the whole log of the move that it would take back.
 */
index: number,
/**
 * The seat that it would mark as assisted.
 */
marks: Seat | null, };

/**
 * A game that the database lacks, or lacks the latest changes of.
 */
export type UnsavedGame = { id: string, game: GameId, players: Array<Player>,
/**
 * How many moves are not saved. It is 0 if only an undo, a hint or a change of seats is not.
 */
moves: number, };

export type UpperBonus = { needs: number, points: number, };

export type VariantMeetings = { variant: string | null, wins: [number, number], draws: number, };

export type VariantResults = { variant: string | null, played: number, wins: number, draws: number,
/**
 * How many of those played were solitaire, and so could be neither won nor lost.
 */
alone: number, };

export type WeakSpot = { game: GameId, name: LessonTypes[GameId]["weak_spot"], measure: Measure, errors: number,
/**
 * The mean value that it gives away in one game.
 */
cost: number,
/**
 * That mean in the earlier games, and in the recent ones.
 */
trend: [number, number] | null,
/**
 * How many of its puzzles are due.
 */
due: number, };

export type Weapon = "dagger" | "spear" | "sword" | "axe" | "hammer";

export type WeaponSkill = "duel" | "charge" | "parry" | "sweep" | "smash";

/**
 * Where to find a position.
 */
export type Whereabouts = { "kind": "game", id: string, moves: number, } | { "kind": "diagram", diagram: Diagram, };

export type Why<Reason> = { measure: Measure,
/**
 * False if the values are estimates.
 */
exact: boolean, better: Appraisal, worse: Appraisal,
/**
 * Whether the two are worth the same, which happens only if all the moves are.
 */
even: boolean, reason: Reason, sentences: Array<Sentence>, };

export type YahtzeeEvent = { "kind": "rolled", seat: Seat, roll: Array<Face>, thrown: Array<boolean>, } | { "kind": "five-alike", seat: Seat, } | { "kind": "scored", seat: Seat, score_box: ScoreBox, points: number, } | { "kind": "yahtzee-bonus", seat: Seat, points: number, } | { "kind": "upper-bonus", seat: Seat, points: number, } | { "kind": "corrected", seat: Seat, from: ScoreBox, before: number, score_box: ScoreBox, points: number, total: number, } | { "kind": "emptied", seat: Seat, score_box: ScoreBox, before: number, total: number, } | { "kind": "extras-marked", seat: Seat, count: number, total: number, } | { "kind": "rolls-saved", seat: Seat, rolls: number, };

/**
 * The turn is that of the first column with the fewest boxes filled.
 */
export type YahtzeeLayout = {
/**
 * One column for each seat.
 */
cards: Array<ColumnLayout>,
/**
 * Nothing before the first roll of the turn.
 */
dice: Array<Face> | null,
/**
 * How many more times those dice may be rolled, with any saved rolls.
 */
rolls_left: number, };

export type YahtzeeLayoutError = { "kind": "not-on-the-card", text: string, } | { "kind": "dice-count", dice: number, } | { "kind": "rolls-left", max: number, } | YahtzeeRefusal;

export type YahtzeeOptions = { rules: Card, };

/**
 * A move described by its effect: the faces that it keeps, or the box and points that it scores.
 */
export type YahtzeePlan = { "kind": "keep", faces: Array<Face>, } | { "kind": "score", score_box: ScoreBox, points: number, };

export type YahtzeeReason = {
/**
 * Whether the parts, and the chances of the bonus, are exact. See [`ByBox`](super::ByBox).
 */
exact: boolean,
/**
 * The boxes in card order, and then the bonuses that the rules have.
 */
parts: Array<CardShare>,
/**
 * The part in which the better move gains most, and those that differ most besides, by gain.
 */
leading: Array<CardShare>,
/**
 * The chance of the upper bonus after the better move and after the worse.
 */
bonus_chances: [number, number] | null,
/**
 * What each of the two moves aims at, the most rewarding first. Filling a box aims at nothing.
 */
aims: [Array<Aim>, Array<Aim>], };

export type YahtzeeRefusal = { "kind": "not-a-move", text: string, } | { "kind": "not-dice", text: string, count: number, } | { "kind": "no-such-die", die: number, count: number, } | { "kind": "repeated-die", die: number, } | { "kind": "all-kept", count: number, } | { "kind": "not-rolled" } | { "kind": "no-rolls-left" } | { "kind": "no-such-box", text: string, count: number, } | { "kind": "ambiguous-box", text: string, candidates: string, } | { "kind": "filled", score_box: ScoreBox, } | { "kind": "out-of-order", score_box: ScoreBox, } | { "kind": "joker-upper", score_box: ScoreBox, } | { "kind": "joker-lower" } | { "kind": "joker-upper-first" } | { "kind": "cannot-hold", score_box: ScoreBox, scores: Array<number>, } | { "kind": "incomplete", form: string, } | { "kind": "no-such-seat", text: string, count: number, } | { "kind": "still-open", score_box: ScoreBox, } | { "kind": "later-entry", score_box: ScoreBox, points: number, turn: number, } | { "kind": "no-extras" } | { "kind": "no-yahtzee-yet" } | { "kind": "not-an-extra", score_box: ScoreBox, points: number, } | { "kind": "bonus-without-yahtzee", score_box: ScoreBox, } | { "kind": "too-many-extras", max: number, } | { "kind": "extras-in-boxes", count: number, } | { "kind": "too-many-saved", max: number, };

export type YahtzeeView = { card: CardView, roll: Array<Face> | null,
/**
 * Which dice the player kept for the latest roll of this turn.
 */
kept: Array<boolean>, rolls_made: number,
/**
 * Saved rolls are among them.
 */
rolls_left: number,
/**
 * Whether real dice that were entered like this could be the last roll of the turn.
 */
may_be_final: boolean,
/**
 * Whether the dice are an extra Yahtzee for the player to act.
 */
extra_yahtzee: boolean, rows: Array<Row>, columns: Array<ColumnView>, };

export type YahtzeeWeakSpot = "ignoring-the-race" | "wasting-chance" | "stopping-early" | "under-par" | "wrong-zero" | "wrong-box" | "breaking-a-good-roll" | "chasing-straights" | "missing-straights" | "wrong-dice";

export const NIGHT_LIMITS = {"fewest_players":2,"most_players":6,"most_games":12};

/** The rating of each level, from `easy` up. */
export const LEVEL_RATINGS = [800.0,1200.0,1600.0,2000.0];

export type GameId = keyof GameTypes;

/** Carries a command to Rust. It rejects with a `Failure`. */
export type Send = (command: string, args: Record<string, unknown>) => Promise<unknown>;

export function createClient(send: Send) {
  return {
    /** The UI's first call. Events are sent to it from here on. */
    boot: () => send("boot", {}) as Promise<Boot>,
    /** Keeps a setting. `null` removes it. */
    remember: (key: string, value: Json) => send("remember", {key, value}) as Promise<void>,
    /** Shows the window, which starts hidden. If the page will be `dark`, so is the window until the page is painted, or it would flash white. */
    reveal: (dark?: boolean) => send("reveal", {dark}) as Promise<void>,
    /** Ends the program with a message, because the UI could not draw its first screen. */
    giveUp: (reason: string) => send("give_up", {reason}) as Promise<void>,
    setFullScreen: (on: boolean) => send("set_full_screen", {on}) as Promise<void>,
    isFullScreen: () => send("is_full_screen", {}) as Promise<boolean>,
    /** Does what the window's own close button does. */
    quit: () => send("quit", {}) as Promise<void>,
    /** Has the screen reader say something, on a system where the page's live region is not heard. */
    say: (text: string) => send("say", {text}) as Promise<void>,
    /** A game's listing under these options, on which its limits may depend. */
    describe: (game: string, options: Json) => send("describe", {game, options}) as Promise<Listing>,
    start: (setup: NewGame) => send("start", {setup}) as Promise<Snapshot>,
    /** Finds the deal of the next game with these options, so that starting it need not wait. */
    prepareDeal: (game: string, options: Json) => send("prepare_deal", {game, options}) as Promise<void>,
    /** The positions of a game that is only shown: its opening, and that after each of `moves`, which are as a record writes them. The running game stays as it is. */
    rehearse: (setup: NewGame, moves: Array<string>) => send("rehearse", {setup, moves}) as Promise<Array<Snapshot>>,
    /** Starts the game that launch flags in their address form ask for: `pig?seats=Ann,Bob`. */
    startAt: (address: string) => send("start_at", {address}) as Promise<Snapshot>,
    /** `unsaved` is that of the game's last snapshot, for one that a new session does not know. */
    resume: (id: string, unsaved: Json) => send("resume", {id, unsaved}) as Promise<Snapshot>,
    /** Acts on the position that `ticket` names, or says which real dice have to be rolled first. */
    attempt: (ticket: Ticket, action: Action) => send("attempt", {ticket, action}) as Promise<Attempted>,
    /** Answers the event `unsaved-on-quit`: the player stays. To quit anyway, call `quit`. */
    stay: () => send("stay", {}) as Promise<void>,
    startDaily: (game: string, names: Array<string>, today: number) => send("start_daily", {game, names, today}) as Promise<Snapshot>,
    /** Everyone who has played a day's game, the earliest first. */
    dailyEntries: (day: number) => send("daily_entries", {day}) as Promise<Array<DailyEntry>>,
    dailyStreak: (person: Name, today: number) => send("daily_streak", {person, today}) as Promise<number>,
    dailyReport: (id: string) => send("daily_report", {id}) as Promise<DailyReport>,
    /** Each seat's value and chance of winning in the running game, for the meter. */
    outlook: (ticket: Ticket) => send("outlook", {ticket}) as Promise<Outlook>,
    review: (id: string) => send("review", {id}) as Promise<Review>,
    /** Judges `choice` in place of the move of that number, and changes nothing. */
    tryAgain: (id: string, number: number, choice: string) => send("try_again", {id, number, choice}) as Promise<Decision>,
    /** Grades some finished games, and says whether any are left. With `up_to`, they are only those that the ratings after that game go by. */
    grade: (up_to?: string) => send("grade", {up_to}) as Promise<boolean>,
    /** Explains `choice`, or without one the expert's move. It marks nobody as assisted. */
    why: (at: Whereabouts, choice?: string) => send("why", {at, choice}) as Promise<Why<AnyReason>>,
    /** The position of a game after this many moves, to analyse or to change. */
    diagram: (id: string, moves: number) => send("diagram", {id, moves}) as Promise<Diagram>,
    /** The opening of a new game with the fewest players, to begin setting up from. */
    opening: (game: string, options: Json) => send("opening", {game, options}) as Promise<Diagram>,
    /** A position to draw, if it can occur. Nothing is solved. */
    positionOf: (diagram: Diagram) => send("position_of", {diagram}) as Promise<Snapshot>,
    analyse: (diagram: Diagram) => send("analyse", {diagram}) as Promise<Analysis>,
    /** Starts a game at a set position. */
    startFrom: (diagram: Diagram, names: Array<string>, levels: Array<Level | null>) => send("start_from", {diagram, names, levels}) as Promise<Snapshot>,
    /** Looks for errors in some of a person's games, and says how many games are left. */
    findMistakes: (person: Name) => send("find_mistakes", {person}) as Promise<number>,
    practice: (person: Name, today: number) => send("practice", {person, today}) as Promise<PracticeStanding>,
    practiceToday: (person: Name, today: number) => send("practice_today", {person, today}) as Promise<PracticeToday>,
    /** Gives someone the daily puzzles that were tried as "Player 1", and none of that player's games. */
    claimStreak: (name: string) => send("claim_streak", {name}) as Promise<void>,
    /** The next puzzle of a set, or null if none of the person's own is due. */
    puzzle: (person: Name, today: number, set: PuzzleSet) => send("puzzle", {person, today, set}) as Promise<Puzzle | null>,
    /** Grades a try at a puzzle, and saves the progress. Without a `choice` the person gives up, and the answer is the expert's move. */
    tryPuzzle: (person: Name, today: number, kind: PuzzleKind, diagram: Diagram, choice?: string) => send("try_puzzle", {person, today, kind, diagram, choice}) as Promise<Decision>,
    /** Makes a winning move in a puzzle whose task is to force a win, and the best defence to it. */
    playPuzzle: (person: Name, diagram: Diagram, choice: string) => send("play_puzzle", {person, diagram, choice}) as Promise<PlayedOn>,
    history: (filter: HistoryFilter) => send("history", {filter}) as Promise<ListedPage>,
    /** A saved game after that many moves, with its log up to there. */
    positionAfter: (id: string, moves: number) => send("position_after", {id, moves}) as Promise<Snapshot>,
    /** Deletes a saved game. */
    discard: (id: string) => send("discard", {id}) as Promise<void>,
    /** Gives a game with real dice its date, in Unix milliseconds. */
    setDate: (id: string, date: number) => send("set_date", {id, date}) as Promise<void>,
    /** Blank text removes the note. Returns the note as it is kept. */
    setNote: (id: string, text: string) => send("set_note", {id, text}) as Promise<Note | null>,
    /** `period` is a start and an end in Unix milliseconds. Without it, all games count. */
    statistics: (period?: [number, number]) => send("statistics", {period}) as Promise<Figures>,
    /** The best scores that a finished game has set. */
    newBests: (id: string) => send("new_bests", {id}) as Promise<Array<NewBest>>,
    /** The medals that were first earned in a game. */
    newMedals: (id: string) => send("new_medals", {id}) as Promise<Array<Medal>>,
    /** What a finished game has done to its people's ratings. First `grade` the games up to it. */
    ratingChanges: (id: string) => send("rating_changes", {id}) as Promise<Array<RatingChange>>,
    /** The people who have played, most recent first. */
    players: () => send("players", {}) as Promise<Array<string>>,
    /** Those of them who have names of their own, with their looks. */
    people: () => send("people", {}) as Promise<Array<Person>>,
    /** The players of a set-up that is being filled in, as they would look at its table. Each has the name under which they are known, or that of their seat if theirs cannot be used. */
    tableOf: (names: Array<string>, levels: Array<Level | null>) => send("table_of", {names, levels}) as Promise<Array<Person>>,
    /** What the person who was called `name` is called now. */
    nameNow: (name: Name, person?: PersonId) => send("name_now", {name, person}) as Promise<Name>,
    /** The person who was called `name`, and their id, if they have played. */
    findPerson: (name: Name, id?: PersonId) => send("find_person", {name, id}) as Promise<[Person, PersonId | null] | null>,
    setLook: (name: string, look: Look) => send("set_look", {name, look}) as Promise<void>,
    /** Renames a person, or with `merge` joins them to the one who has the new name. Returns the settings, whose set-ups follow the rename. */
    rename: (from: string, to: string, merge: boolean) => send("rename", {from, to, merge}) as Promise<Preferences>,
    /** How many games two people have both played in. After a merge, those count for one of them. */
    gamesTogether: (one: string, other: string) => send("games_together", {one, other}) as Promise<number>,
    beginNight: (setup: NewNight) => send("begin_night", {setup}) as Promise<NightView>,
    night: (id: string) => send("night", {id}) as Promise<NightView>,
    lastNight: () => send("last_night", {}) as Promise<NightView | null>,
    /** The latest nights that are not over, the latest first. */
    unfinishedNights: () => send("unfinished_nights", {}) as Promise<Array<NightView>>,
    /** Begins the night's next game, or resumes it. */
    playNight: (id: string) => send("play_night", {id}) as Promise<Snapshot>,
    /** Ends a night with the points so far. A night in which no game was begun is deleted. */
    endNight: (id: string) => send("end_night", {id}) as Promise<void>,
    /** Reviews the night's games for its ceremony, which may take a second or two. */
    awards: (id: string) => send("awards", {id}) as Promise<Array<Award>>,
    /** Asks for records to import. The result comes as an event, as it does for dropped files. */
    import: (kind: string) => send("import", {kind}) as Promise<void>,
    /** Saves a game as a record. Returns null if the player cancels the dialog. */
    export: (id: string, kind: string) => send("export", {id, kind}) as Promise<SavedFile | null>,
    /** Saves a picture that the UI has drawn of a game. Returns null if the player cancels. */
    exportPicture: (id: string, png: Array<number>, kind: string) => send("export_picture", {id, png, kind}) as Promise<SavedFile | null>,
    /** Saves all the games that match as a table for Excel. Returns null if the player cancels. */
    exportHistory: (filter: HistoryFilter, kind: string, decimal_comma: boolean) => send("export_history", {filter, kind, decimal_comma}) as Promise<SavedFile | null>,
    /** Saves the arena's map in a layout as a map file. Returns null if the player cancels. */
    exportMap: (layout: ArenaLayout, kind: string) => send("export_map", {layout, kind}) as Promise<SavedFile | null>,
    /** Writes a backup. Returns null if the player cancels. */
    backUp: (kind: string) => send("back_up", {kind}) as Promise<SavedFile | null>,
    /** Asks for a backup and merges it. Returns null if the player cancels. */
    restore: (kind: string) => send("restore", {kind}) as Promise<RestoreReport | null>,
    /** A link to the site at `here`, or else to the one of the settings or of the build. With none of these, it is the code alone. */
    share: (what: Linked, here?: string) => send("share", {what, here}) as Promise<string>,
    /** Says what the link or the code in `text` holds, and stores nothing. */
    openLink: (text: string) => send("open_link", {text}) as Promise<Linked>,
    /** The seats of a link's game whose names are those of people here, who may be other people. It has none if the game is here already. */
    namesakesIn: (code: string) => send("namesakes_in", {code}) as Promise<Array<Seat>>,
    /** Saves a link's game. `strangers` are the seats that are not those of their namesakes here. */
    keepLink: (code: string, strangers: Array<Seat>) => send("keep_link", {code, strangers}) as Promise<KeptLink>,
    /** Begins another game's dice and deal afresh, for other players. `today` is the player's own date. */
    startWithDiceOf: (id: string, names: Array<string>, levels: Array<Level | null>, today: number) => send("start_with_dice_of", {id, names, levels, today}) as Promise<Snapshot>,
    /** Sets the site that the window's links lead to, and returns it as it is kept. Blank text removes it. */
    setSite: (address: string) => send("set_site", {address}) as Promise<Site | null>,
    /** The names of the player's own themes. */
    themes: () => send("themes", {}) as Promise<Array<string>>,
    /** The CSS of an own theme. */
    theme: (name: string) => send("theme", {name}) as Promise<string>,
    /** Asks for a stylesheet and reads it. Returns null if the player cancels. */
    pickTheme: (kind: string) => send("pick_theme", {kind}) as Promise<PickedTheme | null>,
    /** Adds an own theme. Returns the name that it got. */
    keepTheme: (name: string, css: string) => send("keep_theme", {name, css}) as Promise<string>,
    removeTheme: (name: string) => send("remove_theme", {name}) as Promise<void>,
    /** The players' own cards, and then the built-in ones. */
    cards: () => send("cards", {}) as Promise<Array<ShownCard>>,
    /** The card of a game's options. */
    showCard: (rules: Card) => send("show_card", {rules}) as Promise<ShownCard>,
    /** Checks a card that is being edited, and gives ids to the boxes that need them. */
    checkCard: (file: CardFile) => send("check_card", {file}) as Promise<CheckedCard>,
    bestMean: (rules: Card) => send("best_mean", {rules}) as Promise<BestMean>,
    /** Makes a card one of the players' own, in the place of `replaces` if that is given. */
    keepCard: (rules: Card, replaces?: CardFile) => send("keep_card", {rules, replaces}) as Promise<ShownCard>,
    /** The games that were played on it keep their own copy. */
    removeCard: (file: CardFile) => send("remove_card", {file}) as Promise<void>,
    /** Asks for a card file, and keeps the card. Returns null if the player cancels. */
    importCard: (kind: string) => send("import_card", {kind}) as Promise<ShownCard | null>,
    /** Saves a card as a file. Returns null if the player cancels. */
    exportCard: (rules: Card, kind: string) => send("export_card", {rules, kind}) as Promise<SavedFile | null>,
  };
}
