yahtzee-title = Yatzy
yahtzee-blurb = Fem tärningar, tre slag och ett protokoll att fylla.

yahtzee-rules-official = Yahtzee
yahtzee-rules-free-joker = Fri joker
yahtzee-rules-no-joker = Utan joker
yahtzee-rules-yatzy = Yatzy
yahtzee-rules-three = Tre rutor
yahtzee-rules-three-in-order = Tre i ordning
yahtzee-rules-kniffel = Kniffel
yahtzee-rules-yacht = Yacht
yahtzee-rules-generala = Generala
yahtzee-rules-maxi-yatzy = Maxi Yatzy
yahtzee-rules-kids = För barn
yahtzee-about-official = 13 rutor, med jokrar och 100 för varje extra Yahtzee.
yahtzee-about-free-joker = En extra Yahtzee får skrivas i valfri ledig ruta.
yahtzee-about-no-joker = En extra Yahtzee är ett vanligt slag.
yahtzee-about-yatzy = Den nordiska klassikern: 15 rutor, med par och utan jokrar.
yahtzee-about-three = Ett snabbt parti med ettor, tvåor och treor.
yahtzee-about-three-in-order = Ettor, tvåor och treor, i den ordningen.
yahtzee-about-kniffel = Det tyska spelet: en extra Kniffel ger 50 eller är joker.
yahtzee-about-yacht = Äldst av alla: 12 rutor, ingen bonus.
yahtzee-about-generala = Från Latinamerika: 10 rutor och 5 extra på första slaget.
yahtzee-about-maxi-yatzy = Sex tärningar och 20 rutor. Oanvända slag sparas.
yahtzee-about-kids = Sex stora rutor med bilder, och inget att läsa.
yahtzee-fact-boxes =
    { $count ->
        [one] 1 ruta
       *[other] { $count } rutor
    }
yahtzee-fact-dice = { $count } tärningar
yahtzee-fact-rolls = { $count } slag
yahtzee-fact-bonus = { $points } i bonus vid { $needs }

yahtzee-lesson-1 = Slå upp till tre gånger per omgång. Mellan slagen väljer du vilka tärningar du vill spara.
yahtzee-lesson-2 = Fyll sedan i en ledig ruta. Protokollet visar vad den ger. Passar inte tärningarna stryker du rutan.
yahtzee-lesson-3 = Når du 63 i de sex övre rutorna får du bonus. Tre av varje valör är bonustakt, och ▲ eller ▼ visar hur du ligger till. När alla rutor är ifyllda vinner högst summa.
yahtzee-lesson-4 = Fem lika är Yahtzee. Har du fått 50 för en, ger varje ny 100 och spelas som joker: först i sin egen övre ruta, sedan i valfri nedre.
yahtzee-lesson-rolls =
    { $rolls ->
        [1] Slå { $dice } tärningar, en gång per omgång.
       *[other] Slå { $dice } tärningar upp till { $rolls } gånger per omgång. Mellan slagen väljer du vilka du vill spara.
    }
yahtzee-lesson-saved = Slag som du inte använder sparas till senare omgångar.
yahtzee-lesson-in-order = Fyll sedan i nästa ruta uppifrån. Passar inte tärningarna stryker du rutan.
yahtzee-lesson-end = När alla rutor är ifyllda vinner högst summa.
yahtzee-lesson-generala = Här ger Generala på första slaget 50 och vinner inte direkt, och Dubbel Generala finns inte.
yahtzee-lesson-bonus = Når du { $needs } i rutorna som räknar en valör får du { $points } i bonus.
yahtzee-lesson-par = Bonustakt är { $dice } av varje valör, och ▲ eller ▼ visar hur du ligger till.
yahtzee-lesson-extra = När du har poäng på { $box } får du { $points } extra varje gång alla tärningar är lika.
yahtzee-lesson-extra-own = När du har poäng på { $box } ger alla lika { $points } extra i rutan för sin valör.
yahtzee-lesson-boxes = { $card }: rutorna
yahtzee-joker-none = Utan joker
yahtzee-joker-none-hint = De räknas som vilka tärningar som helst.
yahtzee-joker-free = Fri joker
yahtzee-joker-free-hint = De får skrivas i valfri ruta, och passar i alla nedre när rutan för deras valör är ifylld.
yahtzee-joker-forced = Jokertvång
yahtzee-joker-forced-hint = De måste skrivas i rutan för sin valör. När den är ifylld passar de i alla nedre rutor.

yahtzee-box-ones = Ettor
yahtzee-box-twos = Tvåor
yahtzee-box-threes = Treor
yahtzee-box-fours = Fyror
yahtzee-box-fives = Femmor
yahtzee-box-sixes = Sexor
yahtzee-box-one-pair = Ett par
yahtzee-box-two-pairs = Två par
yahtzee-box-three-of-a-kind = Tretal
yahtzee-box-four-of-a-kind = Fyrtal
yahtzee-box-full-house = Kåk
yahtzee-box-small-straight = Liten stege
yahtzee-box-large-straight = Stor stege
yahtzee-box-yahtzee = Yahtzee
yahtzee-box-yatzy = Yatzy
yahtzee-box-chance = Chans
yahtzee-box-three-pairs = Tre par
yahtzee-box-five-of-a-kind = Femtal
yahtzee-box-straight = Stege
yahtzee-box-little-straight = Liten stege
yahtzee-box-big-straight = Stor stege
yahtzee-box-full-straight = Full stege
yahtzee-box-villa = Hus
yahtzee-box-tower = Torn
yahtzee-box-choice = Chans
yahtzee-box-kniffel = Kniffel
yahtzee-box-yacht = Yacht
yahtzee-box-generala = Generala
yahtzee-box-maxi-yatzy = Maxi Yatzy
yahtzee-sum-upper-bonus = Bonus
yahtzee-sum-yahtzee-bonus = Yahtzee-bonus
yahtzee-sum-extra-bonus = Bonus: { $box }
yahtzee-sum-saved = Sparade slag
yahtzee-sum-total = Summa
yahtzee-sum-handicap = Försprång
yahtzee-handicap = Extra poäng, högst { $max }
yahtzee-sort = Sortera tärningarna
yahtzee-unsort = Låt tärningarna ligga som de faller
yahtzee-glance =
    { $rolls ->
        [1] Slå en gång
        [2] Slå upp till två gånger och spara de tärningar du vill
        [3] Slå upp till tre gånger och spara de tärningar du vill
       *[other] Slå upp till { $rolls } gånger och spara de tärningar du vill
    }. Fyll sedan i en ruta. När protokollet är fullt vinner högst summa.

yahtzee-hint-upper = summan av { $face }:orna
yahtzee-fit-alike = { $groups } lika
yahtzee-fit-run = { $length } i följd
yahtzee-fit-any = valfria
yahtzee-scores-all = hela summan
yahtzee-scores-matching = deras summa
yahtzee-rule-or-all-alike = Alla lika räknas också.
yahtzee-rule-first-roll = På första slaget ger den { $points } extra.
yahtzee-example = Exempel: { $faces } ger { $points }
yahtzee-upper-hint = { $points } om du når { $needs }
yahtzee-extra-hint = { $points } för varje extra

yahtzee-whose-card = Visa protokoll för
yahtzee-card = Protokoll
yahtzee-open = ledig
yahtzee-offer =
    { $bonus ->
        [0] Skriv { $points } på { $box }
       *[other] Skriv { $points } på { $box }, med { $bonus } i bonus
    }
yahtzee-dice = Tärningar
yahtzee-die =
    { $face ->
        [0] Tärning { $number }, inte slagen
       *[other] Spara tärning { $number }, som visar { $face }
    }
yahtzee-kept = Sparade
yahtzee-roll = Slå
yahtzee-rolls-left =
    { $rolls ->
        [0] inga slag kvar
       *[other] { $rolls } slag kvar
    }
yahtzee-advice-roll = Börja med att slå.
yahtzee-advice-keep = Spara tärningar eller välj en ruta.
yahtzee-advice-score = Välj en ruta i protokollet.
yahtzee-forbidden-joker-upper = Jokerregeln: denna Yahtzee ska stå på { $box }.
yahtzee-forbidden-joker-lower = Jokerregeln: denna Yahtzee ska stå i en nedre ruta.
yahtzee-forbidden-out-of-order = Rutorna tas i ordning, och nästa är { $box }.
yahtzee-outcome =
    { $players ->
        [1] Summan blev { $points }.
       *[other] Högsta summan blev { $points }.
    }

yahtzee-event-rolled = { $name } slår { $rolled }.
yahtzee-event-rerolled = { $name } sparar { $kept } och slår { $rolled }.
yahtzee-event-five-alike = Alla lika!
yahtzee-event-scored =
    { $points ->
        [0] { $name } stryker { $box }.
       *[other] { $name } får { $points } på { $box }.
    }
yahtzee-event-yahtzee-bonus = En extra Yahtzee ger { $points }!
yahtzee-event-upper-bonus = Övre delen ger { $points } i bonus!

yahtzee-refusal-not-rolled = Tärningarna är inte slagna än.
yahtzee-refusal-no-rolls-left = Det finns inga slag kvar i omgången.
yahtzee-refusal-all-kept = Alla tärningar är sparade.
yahtzee-refusal-filled = Den rutan är redan ifylld.
yahtzee-refusal-out-of-order = Rutorna måste fyllas i uppifrån och ner.
yahtzee-refusal-joker-upper = Enligt jokerregeln ska denna Yahtzee stå i sin egen övre ruta.
yahtzee-refusal-joker-lower = Enligt jokerregeln ska denna Yahtzee stå i en nedre ruta.
yahtzee-refusal-joker-upper-first = Enligt jokerregeln ska en extra Yahtzee stå i sin egen övre ruta så länge den är ledig.

yahtzee-keys-keep = Spara eller släpp en tärning
yahtzee-keys-box = Välj en ruta och fyll i den
yahtzee-kept-die = Tärning { $number }, som visar { $face }, är sparad.
yahtzee-freed = Tärning { $number }, som visar { $face }, är släppt.
yahtzee-position-dice = Tärningarna visar { $faces }.
yahtzee-position-kept = Sparade: { $faces }.
yahtzee-position-upper = Övre delen: { $points } av { $needs }.
yahtzee-position-open = Lediga rutor: { $boxes }.
yahtzee-offers = Rutor att fylla i
yahtzee-shout = { $box }!

yahtzee-enter = Ange slaget
yahtzee-advice-final = Välj ruta, eller spara och ange nästa slag.
yahtzee-plan-score =
    { $points ->
        [0] Stryk { $box }
       *[other] { $points } på { $box }
    }
yahtzee-plan-keep =
    { $count ->
        [0] Slå om alla
       *[other] Spara { $faces }
    }

yahtzee-for-coach = åt tränaren
yahtzee-advice-write = Slå tärningarna och välj sedan ruta och poäng.
yahtzee-write = Skriv poäng på { $box }
yahtzee-write-title = { $name }: { $box }
yahtzee-write-instead = Skriv poängen i stället
yahtzee-mark-extra = Extra { $box }: +{ $bonus }
yahtzee-correct-title = Rätta { $box } för { $name }
yahtzee-correct-how = Välj en ifylld ruta, här eller i protokollet. Senare omgångar ändras inte.
yahtzee-none-filled = Ingen ruta är ifylld än.
yahtzee-which-box = Ruta
yahtzee-stay-in = Behåll på { $box }
yahtzee-move-to = Flytta till { $box }
yahtzee-event-corrected = Rättat: { $name } har { $points } på { $box }, inte { $before }. Summan är { $total }.
yahtzee-event-moved = Rättat: { $name } har { $points } på { $box }, inte { $before } på { $from }. Summan är { $total }.
yahtzee-refusal-cannot-hold = { $score_box } kan bara ge { $scores }.
yahtzee-refusal-still-open = Rutan { $score_box } är fortfarande ledig, så det finns inget att rätta.
yahtzee-refusal-later-entry = Det går inte ihop med en senare ruta: { $points } på { $score_box } i omgång { $turn }. Rätta den först.
yahtzee-refusal-no-extras = De här reglerna har ingen extra Yahtzee.
yahtzee-refusal-no-yahtzee-yet = En Yahtzee är bara extra om rutan Yahtzee redan var ifylld.
yahtzee-refusal-not-an-extra = I det här protokollet ger ingen extra Yahtzee { $points } på { $score_box }.
yahtzee-event-emptied = Rättat: rutan { $box } är ledig igen för { $name }. Summan är { $total }.
yahtzee-event-extras-marked = { $name } har nu { $count } extra Yahtzee. Summan är { $total }.
yahtzee-event-rolls-saved =
    { $name } har { $rolls ->
        [one] 1 sparat slag
       *[other] { $rolls } sparade slag
    }.
yahtzee-first-roll = första slaget
yahtzee-rolls-used = Använda slag, av { $rolls }
yahtzee-how-many-rolls = Hur många slag tog det?
yahtzee-extra-how = En till? Skriv den i en ledig ruta och räkna den på raden ”{ $row }”.
yahtzee-sum-upper = Övre delen

yahtzee-par-over =
    { $points } över bonustakt, som är { $dice ->
        [3] tre
        [4] fyra
       *[other] { $dice }
    } av varje valör
yahtzee-par-under =
    { $points } under bonustakt, som är { $dice ->
        [3] tre
        [4] fyra
       *[other] { $dice }
    } av varje valör
yahtzee-par-on =
    I bonustakt, som är { $dice ->
        [3] tre
        [4] fyra
       *[other] { $dice }
    } av varje valör
yahtzee-why-under-par =
    { $points } på { $box } är { $by } under bonustakt ({ $dice ->
        [3] tre
        [4] fyra
       *[other] { $dice }
    } av varje) och sänker din chans till bonus från { $high } till { $low }.
yahtzee-why-makes-par =
    { $points } på { $box } { $by ->
        [0] är precis bonustakt
       *[other] är { $by } över bonustakt
    } ({ $dice ->
        [3] tre
        [4] fyra
       *[other] { $dice }
    } av varje) och höjer din chans till bonus från { $low } till { $high }.
yahtzee-why-upper-bonus = Din chans till bonus är { $high } efter { $better }, men { $low } efter { $worse }.
yahtzee-why-extra-yahtzees =
    När du har { $points ->
        [0] poäng
       *[other] { $points }
    } på { $box } ger varje extra { $box } en bonus: i snitt { $more } efter { $better }, men { $less } efter { $worse }.
yahtzee-why-spends = Det är slöseri att ta { $points } på { $box }: efter { $better } ger den rutan { $later } i snitt.
yahtzee-why-takes = { $points } på { $box } är säkra poäng. Efter { $worse } ger rutan bara { $later } i snitt.
yahtzee-why-aims =
    Med { $better } slutar omgången med { $par ->
        [0] poäng
       *[other] minst { $par }
    } på { $box } i { $high } av fallen, med { $worse } { $other ->
        [never] aldrig
       *[seldom] bara i { $low }
    }.
yahtzee-why-joker =
    { $share ->
        [all] Det sker med { $dice ->
            [5] fem
           *[6] sex
        } lika som joker.
       *[some] I { $chance } av omgångarna sker det med { $dice ->
            [5] fem
           *[6] sex
        } lika som joker.
    }
yahtzee-why-later = { $better } lönar sig mest på { $box }: i snitt { $more }, mot { $less } efter { $worse }.
yahtzee-why-saves-rolls = Efter { $better } har du { $rolls } slag kvar till senare omgångar, och det är värt cirka { $worth } poäng.
yahtzee-why-steady = En jättesumma ger ändå bara en vinst, så { $better } satsar på poäng som du kan räkna med.
yahtzee-why-leading = Du ser ut att vinna med cirka { $lead } poäng, så du behöver ingen jättesumma, och { $better } lämnar mindre åt slumpen.
yahtzee-why-bold = Du ser ut att sluta cirka { $behind } poäng efter, så en medelsumma räcker inte, och { $better } ger större chans till en hög.
yahtzee-why-long-shot = Du ser ut att förlora med cirka { $behind } poäng, så du behöver rejäl tur, och { $better } ger större chans till det.
yahtzee-why-enough = Bara förstaplatsen räknas, och { $better } ger dig oftare poäng nog för den.
yahtzee-why-wins =
    Det ger i snitt { $side ->
        [same] lika många poäng
        [less] { $points } poäng mindre
       *[more] { $points } poäng mer
    } och vinner cirka { $high } av partierna, mot { $low } för { $worse }.
yahtzee-why-barely-wins =
    Det ger i snitt { $side ->
        [same] lika många poäng
        [less] { $points } poäng mindre
       *[more] { $points } poäng mer
    } och vinner lite oftare än { $worse }.
yahtzee-why-all-in-all = { $better } är totalt sett { $points } poäng bättre.
yahtzee-why-by-a-hair = Totalt sett är { $better } bara en hårsmån bättre.
yahtzee-why-in-return = { $worse } ger visserligen { $back } mer på { $box }, men är totalt sett { $points } poäng sämre.
yahtzee-why-this-turn = Omgången slutar med
yahtzee-why-as-joker = { $box }, som joker
yahtzee-why-stops-early = Du har slag kvar, och { $better } är totalt sett { $points } poäng bättre.
yahtzee-why-bonus-chance = Chans till bonus
yahtzee-why-by-box = Väntad poäng
yahtzee-why-by-box-estimated = Uppskattad poäng
yahtzee-why-rest = Allt annat
yahtzee-why-every-box = Alla rutor

yahtzee-spot-ignoring-the-race = Spelar på poäng, inte på vinst
yahtzee-spot-wasting-chance = Slösar bort Chans
yahtzee-spot-stopping-early = Skriver när ett slag till lönar sig
yahtzee-spot-under-par = Fyller övre delen under bonustakt
yahtzee-spot-wrong-zero = Stryker fel ruta
yahtzee-spot-wrong-box = Väljer fel ruta
yahtzee-spot-breaking-a-good-roll = Bryter upp ett bra slag
yahtzee-spot-chasing-straights = Jagar stegar
yahtzee-spot-missing-straights = Missar stegar
yahtzee-spot-wrong-dice = Sparar fel tärningar
yahtzee-puzzle-blurb = Bästa draget är inte det självklara.

yahtzee-edit-die =
    { $face ->
        [0] Lägg ut tärningarna, tärning { $number }
       *[other] Vänd tärning { $number }, som visar { $face }
    }
yahtzee-edit-stage = Slag kvar
yahtzee-refusal-bonus-without-yahtzee = Bonusen kräver poäng på { $score_box }.
yahtzee-refusal-too-many-extras = Varje extra Yahtzee fyller en ruta, så det kan vara högst { $max }.
yahtzee-refusal-too-many-saved = Så här långt kan högst { $max } slag ha sparats.
yahtzee-refusal-extras-in-boxes = Extra Yahtzee som står i rutor: { $count }. Rätta de rutorna först.

cards-title = Protokoll
cards-change = Byt
cards-ours = Våra regler
cards-open = Öppna fil
cards-file-kind = Yatzyprotokoll
cards-start-from = Gör ett eget utifrån { $card }
cards-edit = Ändra { $card }
cards-card-name = Protokollets namn
cards-boxes = Rutor
cards-add-box = Lägg till ruta
cards-new-box = Ny ruta { $number }
cards-move-up = Flytta upp { $box }
cards-move-down = Flytta ner { $box }
cards-box = Ruta
cards-name = Namn
cards-kind = Tärningar som passar
cards-kind-face = En valör
cards-kind-alike = Lika
cards-kind-run = I följd
cards-kind-faces = Just dessa
cards-kind-any = Alla
cards-run = Valörer i följd
cards-add-set = Eller dessa
cards-remove-set = Ta bort dessa valörer
cards-or-all-alike = Alla lika räknas också
cards-scores = De ger
cards-scores-fixed = Fast poäng
cards-scores-all = Hela summan
cards-scores-matching = Deras summa
cards-points = Poäng
cards-plus = Extra poäng
cards-first-roll = Extra på första slaget
cards-remove-box = Ta bort
cards-done = Klar
cards-turn = Omgång
cards-rolls = Slag
cards-saved-rolls = Oanvända slag sparas
cards-in-order = Rutorna fylls i uppifrån och ner
cards-pictures = Stora bilder i stället för ord
cards-bonus = De övre rutorna ger bonus
cards-needs = Om du når
cards-extra-title = Extra Yahtzee
cards-extra = En extra Yahtzee har en egen regel
cards-own-box = Poäng bara i rutan för valören
cards-solving = Räknar ut bästa spel…
cards-best = Bästa spel ger { $points } i snitt.
cards-best-estimated = Bästa spel ger uppskattningsvis { $points } i snitt.
cards-keep = Använd
cards-export = Spara protokollet som fil
cards-exported = Protokollet är sparat som fil.
cards-delete = Ta bort protokollet
cards-delete-text = ”{ $card }” tas bort. Partier som har spelats med det ändras inte.
cards-delete-yes = Ta bort
cards-drop-title = Slänga ändringarna?
cards-drop-text = Protokollet har ändringar som inte är sparade.
cards-drop-yes = Släng dem
cards-fault-line = Rad { $line }: { $cause }
cards-fault-unreadable = Det här går inte att läsa som ett protokoll ({ $detail }).
cards-fault-unknown-key = Ingen nyckel heter ”{ $text }”.
cards-fault-out-of-range = ”{ $key }” ska vara från { $min } till { $max }.
cards-fault-box-count = Ett protokoll har 1 till { $max } rutor.
cards-fault-bad-name = Protokollet och varje ruta behöver ett namn på 1 till { $max } tecken.
cards-fault-repeated-name = Två rutor heter ”{ $text }”.
cards-fault-bad-id = ”{ $text }” kan förväxlas med ett tal eller ett kommando. Ge rutan ett annat id.
cards-fault-repeated-id = Två rutor har samma id: ”{ $text }”.
cards-fault-two-patterns = En ruta får ha högst en av nycklarna face, alike, run och faces.
cards-fault-face-with = En ruta med nyckeln face kan inte ha ”{ $key }”.
cards-fault-repeated-face = Två rutor räknar { $face }:or.
cards-fault-no-scores = ”{ $text }” behöver nyckeln scores.
cards-fault-not-faces = ”{ $text }” är inte en rad valörer, som 12345.
cards-fault-nothing-fits = Inget slag med { $dice } tärningar passar i ”{ $text }”.
cards-fault-bonus-out-of-reach = Bonusen går inte att nå: de övre rutorna ger högst { $max }.
cards-fault-extra-without-its-box = Extra Yahtzee kräver exakt en ruta för { $dice } lika. Lägg till en, eller stäng av regeln.
cards-fault-joker-without-its-boxes = En joker kräver alla sex övre rutor och valfri ordning. Välj ”Utan joker” för det här protokollet.
