night-title = Spelkväll
night-blurb = Flera spel, en tabell och en prispall.

night-games = Spel
night-game-number = Spel { $number }
night-add = Lägg till spel
night-remove = Ta bort spel { $number }
night-scoring = Varje spel ger en poäng för var och en du slår, och en halv vid lika.
night-knock-out-note = { $game } spelas som cup, en mot en.
night-start = Starta kvällen

night-standings = Tabell
night-ending-keys = Tryck på N för tabellen eller V för facit.
night-moved-up = Upp från plats { $before }
night-moved-down = Ner från plats { $before }
night-next = Nästa: { $game }
night-in-play = Pågår: { $game }
night-under-way = Partiet har börjat.
night-play = Spela { $game }
night-continue = Fortsätt { $game }
night-starts = { $name } börjar.
night-pair = { $first } möter { $second }.
night-after-draw = { $first } och { $second } spelade oavgjort. De möts igen i en tornering, där någon alltid vinner.
night-first-stage = Första rundan
night-semi-finals = Semifinaler
night-final = Final
night-bye = står över
night-undecided = ej klart
night-won = Vann
night-not-counted = räknas inte
night-end = Avsluta kvällen
night-end-title = Avsluta kvällen nu?
night-end-text = Poängen hittills avgör. Ett parti eller en cup som inte är färdigspelad ger inga poäng.
night-points = { $points } poäng

night-winners =
    { $count ->
        [0] Kvällen slutade i förtid
        [1] { $names } vinner kvällen!
       *[other] { $names } delar kvällens seger!
    }
night-another = Ny spelkväll
night-kept = Kvällens partier finns i Historik.
awards-title = Priser
awards-waiting = Går igenom partierna inför prisutdelningen…
award-best-played = Bästa spel
award-best-played-why = Hittade bästa draget i { $best } fall av { $decisions }.
award-luckiest = Mest tur
award-luckiest-points = Tärningarna gav { $luck } poäng extra i { $game }.
award-luckiest-chance = Hade mest tur i { $game }. Ett enda slag ökade vinstchansen från { $before } till { $after }.
award-comeback = Bästa vändning
award-comeback-why = Vann { $game } trots att chansen var nere på { $chance }.
