pig-title = Gris
pig-blurb = Slå så länge du vågar, men en etta tar allt.
pig-target = Poäng för vinst
pig-format = Till { $target }
pig-handicap = Startpoäng, högst { $max }
pig-glance = Slå för att samla poäng och stanna för att säkra dem. En etta tar omgångens poäng. Först till { $target } vinner.
pig-head-start = Startpoäng för plats två
pig-head-start-hint = 4 gör det jämnt när två spelar till 100. Poängen följer platsen: vill du hjälpa en person, ge ett försprång.

pig-lesson-1 = Slå tärningen. 2–6 läggs till omgångens poäng, och du får slå igen.
pig-lesson-2 = Slår du en etta är omgångens poäng borta, och turen går vidare.
pig-lesson-3 = Stanna för att lägga omgångens poäng i spargrisen, där de är säkra, och lämna över tärningen.
pig-lesson-4 = Når du målet, oftast 100, vinner du direkt. Du behöver inte stanna.

pig-roll = Slå
pig-hold = Stanna
pig-hold-gives = då har du { $score }
pig-turn-total = Omgången
pig-position = { $points } i omgången.
pig-sketch = vid { $own }–{ $other }
pig-die = Tärningen visar { $face }
pig-die-unrolled = Tärningen är inte slagen
pig-opening = Först till { $target } vinner.
pig-needs = { $points } kvar
pig-at-risk = +{ $points } på spel
pig-lost = { $points } borta
pig-winner = Vinnare!
pig-track = { $score } av { $target } i spargrisen och { $risk } på spel
pig-outcome = Det slutade { $high }–{ $low }.
pig-outcome-lead = Vann med { $lead } poängs marginal.

pig-event-rolled = { $name } slår en { $face }:a och har { $turn_total } i omgången.
pig-event-rolled-one =
    { $lost ->
        [0] { $name } slår en 1:a, och turen går vidare.
       *[other] { $name } slår en 1:a och förlorar { $lost } poäng.
    }
pig-event-held = { $name } stannar på { $points } och har nu { $score }.
pig-event-reached = { $name } når { $score }!

pig-refusal-nothing-to-hold = Du kan inte stanna före första slaget.

pig-plan-roll = Slå
pig-plan-hold = Stanna
pig-enter-face = Slå din tärning. Vad blev det?
pig-keys-face = Ange vad din egen tärning visar

pig-write = Skriv omgång
pig-write-detail = summa eller etta
pig-write-title = { $name }: omgångens poäng
pig-bust = Etta
pig-keys-write = Skriv in en hel omgång, med egen tärning
pig-event-corrected = Rättat: { $name } har { $score }, inte { $before }.
pig-refusal-cannot-total = Omgången kan bara sluta med en etta eller ge { $scores }.
pig-refusal-too-high = Som partiet står kan poängen vara högst { $max }.

pig-why-odds = Ett slag av sex kostar dig { $at_risk } poäng, och de andra fem ger { $to_gain } ihop.
pig-why-gain = Du har mer att vinna än att förlora: vid { $score } mot { $rival } ska du slå tills omgången ger { $total }.
pig-why-gain-to-the-end = Du har mer att vinna än att förlora: vid { $score } mot { $rival } ska du slå hela vägen till { $target }.
pig-why-risk =
    Det är inte värt risken: vid { $score } mot { $rival } ska du { $when ->
        [now] stanna nu
       *[from] stanna så snart omgången ger { $total }
    }.
pig-why-finish = Men vid { $score } mot { $rival } är din bästa chans att slå hela vägen till { $target } nu.
pig-why-chase = Men vid { $score } mot { $rival } måste du komma ikapp, så slå tills omgången ger { $total }.
pig-why-stretch = Men en större omgång nu kan spara en hel omgång senare: vid { $score } mot { $rival } ska du slå tills omgången ger { $total }.
pig-why-lead =
    Men vid { $score } mot { $rival } har du en ledning att vara rädd om, så { $when ->
        [now] stanna nu
       *[from] stanna så snart omgången ger { $total }
    }.
pig-why-share =
    Men du har redan kommit tillräckligt långt: vid { $score } mot { $rival } ska du { $when ->
        [now] stanna nu
       *[from] stanna så snart omgången ger { $total }
    }.
pig-why-at-risk = { $at_risk } på spel
pig-why-to-gain = { $to_gain } att vinna, alla fem ihop
pig-why-policy = Bästa drag vid { $score } mot { $rival }, per omgångssumma
pig-why-now = Nu { $at_risk }

pig-spot-holding-early = Stannar för tidigt
pig-spot-not-pushing = Satsar inte när läget kräver det
pig-spot-rolling-too-long = Slår för länge
pig-puzzle-blurb = Slå eller stanna, när ställningen avgör.

pig-edit-score = Poäng: { $name }
pig-refusal-score = Spelare { $seat } ska ha från 0 till { $max } poäng.
pig-refusal-turn-total = Omgångens poäng ska vara ett heltal från 0 till { $max }. Mer ger vinst.
pig-refusal-total-of-one = En omgång kan inte ge 1 poäng, eftersom en etta avslutar den.
