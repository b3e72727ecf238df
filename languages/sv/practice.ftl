practice-title = Träning
practice-blurb = Kluringar, dina misstag och analys.
practice-daily = Dagens kluring
practice-daily-open = Samma för alla i dag.
practice-daily-solved = Löst på första försöket!
practice-daily-missed = Det gick inte i dag. I morgon kommer en ny.
practice-streak =
    { $days ->
        [one] 1 dag
       *[other] { $days } dagar
    } i rad.
practice-unclaimed =
    En svit på { $days ->
        [one] 1 dag
       *[other] { $days } dagar
    } har ingen ägare än.
practice-own = Mina misstag
practice-due = { $due } att lösa i dag.
practice-wait =
    Klart för i dag. Fler kommer { $days ->
        [one] i morgon
       *[other] om { $days } dagar
    }.
practice-learnt = { $learnt } sitter för gott.
practice-none-yet = Spela klart ett parti, så dyker misstagen upp här.
practice-made = Nya kluringar
practice-making = Gör en kluring…
practice-spots = Svaga punkter
practice-no-spots = Inga än. När du har spelat klart fler partier ser du här vilka fel som kostar dig mest.
practice-searching = Går igenom dina partier… { $games } kvar.

spot-cost-points = Kostar { $cost } poäng per parti.
spot-cost-chance = Kostar { $cost } av din vinstchans per parti.
spot-cost-outcome = Kostar { $cost } per parti, där 1 är oavgjort i stället för vinst.
spot-errors = { $errors } fel.
spot-better = Blir bättre: { $before } → { $after }
spot-worse = Blir sämre: { $before } → { $after }
spot-steady = Oförändrat
spot-practise = Lös { $due } i dag

puzzle-find = Hitta bästa draget
puzzle-win-in = Vinn på { $moves } drag
puzzle-daily = Dagens kluring: bara första försöket räknas.
puzzle-own = Från ett av dina partier.
puzzle-goes-on = Det var bästa motdraget.
puzzle-made = Ett drag är klart bäst.
puzzle-how = Gör ditt drag.
puzzle-both-count = Båda sidors drag räknas.
claim-title = Vems är den här?
claim-label = Ditt namn
claim-yes = Den är min
