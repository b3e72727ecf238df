entry-call = { $game } med { $players }, { $date }
entry-assisted = Med hjälp
entry-foreknown = Förutbestämda tärningar
entry-set-position = Från egen ställning
entry-real-dice = Egna tärningar
entry-night = Från spelkvällen { $date }
entry-unreadable = Partiet { $id } är skadat och går inte att läsa.
entry-levels = En plats spelades av { $levels }
entry-not-counted = Inte med i statistiken: { $names }
entry-continue = Fortsätt: { $game }
entry-export = Exportera: { $game }
entry-discard = Ta bort: { $game }
discard-title = Ta bort partiet?
discard-text = { $game }. Dragen och resultatet försvinner för gott.
discard-in-night = Det försvinner också från sin spelkväll, och tabellen kan ändras.
discard-yes = Ta bort

history-title = Historik
history-game = Spel
history-player = Spelare
history-state = Klara eller inte
history-all-games = Alla spel
history-all-players = Alla spelare
history-all-states = Alla partier
history-unfinished = Påbörjade
history-empty = Här sparas alla partier du spelar. Du kan också importera en .hotseat-fil.
history-no-match = Inget parti passar filtren.
history-more = Visa fler
history-import = Importera
history-export = Spara tabell
history-exported = Tabellen är sparad.
table-kind = Tabell för kalkylprogram (CSV)
history-replay = Repris

replay-place = Drag { $move } av { $moves }
replay-slider = Drag
replay-previous = Förra draget
replay-next = Nästa drag
replay-ends = Första eller sista draget
replay-export = Exportera partiet
date-title = Ändra datum
date-label = Partiet spelades den
date-yes = Spara
note-add = Ny anteckning
note-change = Ändra anteckning
note-label = Några ord om partiet
replay-continue = Fortsätt

record-kind = Hotseat-parti
exported = Partiet är exporterat.
import-failed = Inget importerades
record-unreadable = Filen gick inte att läsa ({ $detail }).
record-too-large = Filen är större än 4 MiB.
record-not-text = Det här är ingen textfil.
record-too-deep = Filen har för många nivåer för att vara ett parti.
record-not-a-record = Det här är inget Hotseat-parti ({ $detail }).
record-newer-version = Filen har format { $version }, som kräver en nyare version av Hotseat.

saving-failing = Det går inte att spara. Spela vidare, så sparar Hotseat allt så snart det går.
notice-saving-again = Det går att spara igen, och allt är sparat.
notice-title-set-aside = De sparade partierna är skadade
notice-set-aside = Hotseat har börjat på en ny fil. Den skadade ligger orörd här: { $path }
notice-title-newer-database = Partierna kräver en nyare version av Hotseat
notice-newer-database = De ligger orörda här: { $path }. Du kan spela, men inget sparas förrän du uppdaterar Hotseat.
replaced-title = Filen med sparade partier har flyttats eller bytts ut
replaced-text = Hotseat använder nu den nya filen. Det som fanns kvar av den gamla ligger här: { $path }
notice-title-forked = Partiet fortsatte någon annanstans
notice-forked = Ett annat fönster eller en konsol hann ändra det först. Inget skrevs över: ditt fortsätter som ett eget parti i Historik.

stats-title = Statistik
stats-results = Resultat
stats-empty = Spela ett parti, så samlas resultaten här.
stats-unreadable =
    { $count ->
        [one] 1 parti är skadat och räknas inte här. Det finns i Historik.
       *[other] { $count } partier är skadade och räknas inte här. De finns i Historik.
    }
stats-wins = Vinster
stats-wins-note = Vinster av färdigspelade partier. Solopartier räknas för sig.
stats-won =
    { $played ->
        [0] –
       *[other] { $wins } av { $played }
    }
stats-player = Spelare
stats-players = Spelare
stats-pairs = Inbördes möten
stats-draws = Lika
stats-games = Partier
stats-marked = Ej för rekord
stats-mean = Snitt
stats-best = Bäst
stats-alone = { $alone } solo
stats-period = Period
stats-period-all = Alla tider
stats-period-month = Denna månad
stats-period-today = I dag
stats-high-scores = Topplista
stats-date = Datum
stats-score = Poäng
stats-against = Mot datorn
stats-against-note = Vinster : förluster och sedan eventuella oavgjorda, i alla spel. Med fler spelare räknas det som vinst att komma före datorn.
stats-marked-note = Ett parti ger inget rekord om det hade tips, ångrade slag, försprång eller tärningar som gick att veta i förväg, som i dagens parti. Snittet räknas utan försprång.

rename-title = Byt namn på { $name }
rename-label = Nytt namn
rename-yes = Byt namn
merge-title = Slå ihop två spelare?
merge-text = { $to } har redan spelat och får även resultaten för { $from }. De går sedan inte att skilja åt.
merge-together =
    { $games ->
        [one] Undantaget är 1 parti där båda var med:
       *[other] Undantaget är { $games } partier där båda var med:
    } där räknas bara resultatet för { $to }.
merge-yes = Slå ihop

fair-title = Är tärningarna ärliga?
fair-verdict-too-few = För tidigt att säga.
fair-verdict-fair = De verkar ärliga.
fair-verdict-unusual = Lite ojämnt, som det blir ibland med ärliga tärningar.
fair-verdict-suspicious = Förvånansvärt ojämnt.
fair-rolls =
    { $rolls ->
        [one] Hotseat har slagit 1 tärning åt dig.
       *[other] Hotseat har slagit { $rolls } tärningar åt dig.
    }
fair-too-few = Spela lite mer och titta igen.
fair-range = Av ren slump brukar varje valör komma upp { $low } till { $high } gånger.
fair-chance =
    { $percent ->
        [0] Ärliga tärningar blir så här ojämna mer sällan än 1 gång av 100.
        [one] Ärliga tärningar blir minst så här ojämna 1 gång av 100.
       *[other] Ärliga tärningar blir minst så här ojämna { $percent } gånger av 100.
    }
fair-face = Valör
fair-rolled = Antal
fair-expected = Väntat
fair-share = Andel
fair-note = Bara tärningar som Hotseat själv har slumpat räknas: inga egna tärningar, och inga slumpfrön eller slag som angetts i förväg.

name-ask = Vad heter du?
name-why = Dina partier, din rating och dina medaljer sparas under namnet.
person-unknown = Ingen med det namnet har spelat här.
person-played =
    { $played ->
        [one] 1 parti
       *[other] { $played } partier
    }, { $wins ->
        [one] 1 vinst
       *[other] { $wins } vinster
    }
person-grading = Går igenom partierna… { $games } kvar.
person-unrated = Efter ett par partier får du en rating. Besegra en robot och få dess medalj.
person-unrated-arena = Efter ett par torneringar får du en rating. Besegra en robot och få dess medalj.
person-margin =
    Plus minus { $margin }, utifrån valen i { $games ->
        [one] 1 parti
       *[other] de { $games } senaste partierna
    }.
person-course = Rating
person-scale = Din rating bygger på dina val, aldrig på tärningarna. Robotarna har: { $robots }.
person-rivals = Rivaler
person-draws =
    { $draws ->
        [one] 1 oavgjord
       *[other] { $draws } oavgjorda
    }
