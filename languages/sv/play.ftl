level-person = Person
level-computer = Dator
level-easy = Lätt
level-medium = Medel
level-hard = Svår
level-expert = Expert
robot-easy = Pip
robot-medium = Bolt
robot-hard = Titan
robot-expert = Zenith
hand-over-title = Låt datorn ta över
hand-over-text = Datorn kan spela vidare åt någon som måste gå, och sedan lämna tillbaka platsen. För den spelaren räknas partiet som spelat med hjälp.
hand-over-seat = Vem spelar åt { $name }
hand-over-newcomer = Vem tar platsen?
hand-over-yes = Spela vidare
faces-title =
    { $count ->
        [1] Vad visade tärningen?
       *[other] Vad visade tärningarna?
    }
faces-title-computer =
    { $count ->
        [one] Slå 1 tärning åt { $name }
       *[other] Slå { $count } tärningar åt { $name }
    }
faces-which = { $name } sparar { $kept }. Slå om { $thrown }.
faces-so-far =
    { $count ->
        [1] Ange valören.
       *[other] Ange valörerna: { $given } av { $count } klara.
    }
faces-entered = Angett: { $faces }. { $left } kvar.
faces-keys = Tangenterna 1 till 6 går också bra.
faces-correct = Ångra senaste
faces-owed = Någon måste slå åt datorn.
faces-enter = Ange slaget

turn-of = Dags för { $name }
table-help = W läser upp ställningen, och frågetecknet visar tangenterna.
position-score = { $name }: { $score }.
table-menu = Ditt drag
table-more = Meny
table-undo = Ångra
table-redo = Gör om
table-tap-to-skip = Hoppa över
pace-offer = Fortare
pace-is-quick = Nu är tempot snabbt. Du kan ändra tillbaka i inställningarna.
undone = Ångrat: { $move }
erase-title = Radera de ångrade dragen?
erase-text = Spelar du vidare raderas de senare dragen för { $names }.
erase-correct = Vill du ändra en poäng och ha dem kvar? Hämta tillbaka dem och rätta poängen.
erase-yes = Radera dem
erase-no = Hämta tillbaka
picture-kind = Bild
picture-saved = Bilden är sparad.
undo-roll-title = Ångra slaget?
help-marks = För { $name } räknas partiet då som spelat med hjälp, och det kan varken ge rekord eller medalj.
undo-roll-again = Slår du igen får du samma slag.
undo-roll-yes = Ångra slaget
concede-ask = Ge upp
concede-or-draw = Ge upp eller enas om oavgjort
concede-title = Avsluta partiet nu?
concede-text = Resultatet räknas som vanligt. Med Ångra får du tillbaka partiet.
concede-resign = { $names } ger upp
concede-draw = { $names } enas om oavgjort
concede-play-on = Spela vidare
log-title = Drag
log-empty = Inga drag än.
ending-winners =
    { $count ->
        [0] Oavgjort
        [1] { $names } vinner!
       *[other] { $names } delar segern!
    }
ending-shared = Delad seger!
ending-alone = Klart, { $name }!
ending-tally = Vinster
ending-places = Platser
ending-place = Plats { $place }: { $name }, { $score }.
ending-family-best = Nytt familjerekord av { $name }: { $score }, mot tidigare { $before }!
ending-personal-best = Nytt personbästa för { $name }: { $score }, mot tidigare { $before }!
ending-more-bests = Personbästa även för { $names }.
ending-keys = Tryck på N för att spela igen eller V för facit.
ending-return-key = R startar returmatchen.
ending-return-match = Returmatch
ending-same-deal = samma karta, sidbyte
ending-new-deal = ny karta
ending-rematch =
    { $players ->
        [1] Spela igen
       *[other] Revansch
    }

result-title = Resultat
result-winner = Vinnare
result-points = { $points } poäng
result-medal = Medalj till { $name }: första vinsten mot { $robot }!
result-next-robot = Nu väntar { $robot }
result-best-moment = Höjdpunkt
result-chance-rose = Vinstchansen steg från { $before } till { $after }.
result-expected-rose = Den väntade summan steg från { $before } till { $after }.
result-accuracy = Totalt { $share } bästa drag.
