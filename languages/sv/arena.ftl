arena-title = Arena
arena-blurb = Ta bästa vapnet och strid, klassiskt eller i tornering.
arena-rules-classic = Klassisk
arena-about-classic = Ren taktik, utan tärning.
arena-rules-tournament = Tornering
arena-about-tournament = Skynda till mitten och våga svinga.
arena-rules-skills = Tornering med förmågor
arena-plain-shield = Vanlig sköld
arena-plain-shield-hint = Skölden halverar nästa anfall mot dig.
arena-riposte = Kontring
arena-riposte-hint = Träffas skölden dubblas också ditt nästa anfall.
arena-battle-options = Strid
arena-skills = Vapenförmågor
arena-skills-hint = Varje vapen kan något som inget annat kan.
arena-no-skills = Vanliga vapen
arena-no-skills-hint = Bara skadan skiljer vapnen åt.
arena-fair = Rättvis karta
arena-fair-classic = Ingen kan tvinga fram en vinst.
arena-fair-tournament = Båda riddarna har god chans.
arena-any-deal = Slumpkarta
arena-any-deal-hint = Den ena kan ha stort övertag från start.
arena-expert-note = Expert gör inga misstag: på en rättvis karta får du som bäst oavgjort.
arena-unfair = Ingen rättvis karta hittades, så den ena kan ha stort övertag.
arena-size = Rutor per sida
arena-blocked = Hinder
arena-blocked-usual = Som vanligt
arena-weapons = Vapen på kartan
arena-draw-after = Rundor till oavgjort
arena-draw-after-hint = Tomt betyder aldrig.
arena-trumpet-after = Rundor till trumpeten
arena-never = Aldrig

arena-lessons-both = I alla partier
arena-handicap = Extra liv, högst { $max }
arena-glance-classic = Gå upp till 3 rutor rakt och plocka upp ett starkare vapen. Ställ dig intill den andra riddaren för att strida: du hugger först.
arena-glance-tournament = Gå upp till 3 rutor rakt, mot ett starkt vapen och mitten. När trumpeten ljuder hugger den som är närmast mitten först.
arena-glance-skills = Gå upp till 3 rutor rakt, mot ett vapen och mitten. Varje vapen har en förmåga: tryck på det så ser du.
arena-lesson-walk = Turas om att gå 1, 2 eller 3 rutor rakt. Hinder spärrar vägen.
arena-lesson-swap = Kliver du på ett vapen, även i förbifarten, byter du till det. Siffran visar dess skada.
arena-lesson-contact = Ställ dig intill den andra riddaren, så börjar striden och du hugger först. Båda har 100 liv, och den som når 0 förlorar.
arena-lesson-shield = Anfall med ditt vapen, eller försvara dig: skölden halverar nästa anfall mot dig.
arena-lesson-riposte = Spelar ni med kontring dubblas också ditt nästa anfall när skölden träffas.
arena-lesson-draw = Tar rundorna slut innan riddarna möts blir det oavgjort.
arena-lesson-trumpet = När rundorna är slut blåser trumpeten till strid. Den som är närmast sanden i mitten hugger först, och vid lika den som började. På en ruta med ”!” kan du bli anfallen innan dess.
arena-lesson-swing = Ett anfall träffar alltid. Svingar du avgör tärningen: 4, 5 eller 6 ger dubbel skada, även mot sköld, och 1, 2 eller 3 är miss.
arena-lesson-fourfold = Försvara dig, så halverar skölden ett anfall. Ditt nästa hugg dubblas, så en sving ger fyrdubbel skada eller ingen alls.
arena-lesson-duel = Dolk mot dolk är en duell: varje hugg räknas tre gånger.
arena-lesson-charge = Spjutet får alltid första hugget. Efter försvar gör det fyrdubbel skada, inte dubbel. Det vinner över yxan.
arena-lesson-parry = Med svärdet halverar skölden även en sving. Det vinner över spjutet.
arena-lesson-sweep = Yxans sving träffar även på en trea. Den vinner över hammaren.
arena-lesson-smash = Ingen sköld hjälper mot hammaren. Den vinner över svärdet.

arena-weapon-dagger = Dolk
arena-weapon-spear = Spjut
arena-weapon-sword = Svärd
arena-weapon-axe = Yxa
arena-weapon-hammer = Hammare
arena-word-dagger = dolken
arena-word-spear = spjutet
arena-word-sword = svärdet
arena-word-axe = yxan
arena-word-hammer = hammaren
arena-skill-duel = ×3 mot en dolk
arena-call-duel = Duell!
arena-skill-charge = Hugger först, ×4 efter försvar
arena-call-charge = Utfall!
arena-skill-parry = Skölden halverar även sving
arena-call-parry = Parerat!
arena-skill-sweep = Sving träffar även på 3
arena-call-sweep = Svep!
arena-skill-smash = Krossar sköldar
arena-call-smash = Kras!

arena-map = Karta
arena-wall = hinder
arena-life = Liv
arena-damage = { $damage } i skada
arena-blows = { $blows } hugg till vinst
arena-attacks = { $blows } anfall till vinst
arena-rounds =
    { $rounds ->
        [0] Inga rundor kvar
        [one] Sista rundan
       *[other] { $rounds } rundor kvar
    }
arena-trumpet-in =
    { $rounds ->
        [0] Rundorna är slut
        [one] Sista rundan före trumpeten
       *[other] { $rounds } rundor till trumpeten
    }
arena-first = Hugger först:
arena-middle = mitten
arena-steps =
    { $steps ->
        [0] I mitten
       *[other] { $steps } steg från mitten
    }
arena-no-limit = Fritt antal rundor
arena-other-reach = Motdrag
arena-reach-hidden = Motdragen är dolda.
arena-in-other-reach = hit når fienden
arena-tap-again = Tryck igen för att gå.
arena-prompt-classic = Välj en markerad ruta.
arena-prompt-tournament = Ta ett bra vapen och sök dig mot mitten.
arena-prompt-last = Ditt sista drag! Kom närmast mitten.
arena-out-of-reach = Dit når du inte. Välj en markerad ruta.
arena-route = Då har du { $weapon } ({ $damage }).
arena-route-battle = Börja striden med { $weapon } ({ $damage })!
arena-route-exposed = Med { $weapon } ({ $damage }), men du kan anfallas!
arena-route-weaker = Se upp: bara { $weapon } ({ $damage })!
arena-weapon-with-skill = { $weapon } ({ $damage }): { $skill }.
arena-route-first = Ljuder trumpeten då hugger { $name } först.
arena-route-trumpet = Sedan ljuder trumpeten, och { $name } hugger först.
arena-attack = Anfall
arena-attack-odds = { $damage } i skada, säkert
arena-swing = Svinga
arena-swing-odds = { $damage } i skada på { $faces } ({ $odds })
arena-about-roll = { $name } svingar: { $odds }.
arena-defend = Försvar
arena-defend-halves = halvera nästa hugg
arena-defend-riposte = halvera, kontra ×2
arena-defend-doubles =
    { $guard ->
        [nothing] {""}
        [everything] halvera alla hugg,{" "}
       *[attacks] halvera ett anfall,{" "}
    }ditt hugg ×{ $factor }
arena-play-out = Spela klart
arena-doubled = Nästa hugg ×{ $factor }
arena-shield-up = Sköld uppe
arena-riposte-ready = Kontring ×2
arena-outcome = Vann med { $life } liv kvar.
arena-outcome-draw = Rundorna tog slut innan riddarna möttes.

arena-event-walked = { $name } går till { $cell }.
arena-event-swapped = Byter { $dropped } mot { $taken } ({ $damage }).
arena-event-met = { $name } börjar striden!
arena-event-charged = Men { $name } har spjutet och får första hugget!
arena-event-attacked =
    { $how ->
        [riposte] { $name } kontrar: { $damage } i skada.
        [doubled] { $name } anfaller med dubbel kraft: { $damage } i skada.
       *[plain] { $name } träffar: { $damage } i skada.
    }
arena-event-hurt = { $target } har { $life } liv kvar.
arena-event-shielded = Skölden tog hälften, och { $target } har { $life } liv kvar.
arena-event-defended = { $name } höjer skölden.
arena-event-riposte-ready = { $name } får dubbel kraft i nästa anfall.
arena-event-wound-up = { $name } höjer skölden, och nästa hugg blir { $factor ->
        [4] fyrdubbelt
       *[2] dubbelt
    }.
arena-event-trumpet = Trumpeten ljuder och riddarna tågar till mitten! { $name } var närmast och hugger först.
arena-event-trumpet-tie = Trumpeten ljuder och riddarna tågar till mitten! De var lika nära, så { $name }, som började partiet, hugger först.
arena-event-miss = { $name } svingar, slår en { $face }:a och missar!
arena-event-hit = { $name } svingar, slår en { $face }:a och träffar: { $damage } i skada!
arena-event-fourfold = { $name } svingar, slår en { $face }:a och träffar fyrdubbelt: { $damage } i skada!
arena-event-resigned = { $name } ger upp.
arena-event-played-out = Striden spelas klart.
arena-event-draw-agreed = Riddarna enas om oavgjort.

arena-shout-trumpet = Till strid!
arena-shout-miss = Miss!
arena-shout-fourfold = Fyrdubbelt!
arena-news-trumpet = { $name } var närmast och hugger först!
arena-news-tie = Lika! { $name } började partiet och hugger först.
arena-news-charged = { $name } har spjutet och hugger först!
arena-news-attacked = { $name } anfaller: { $damage } i skada.
arena-news-shielded = { $name } träffar skölden: { $damage } i skada.
arena-news-defended = { $name } försvarar sig och laddar ett { $factor ->
        [4] fyrdubbelt
       *[2] dubbelt
    } hugg…
arena-news-miss = { $name } svingar och missar!
arena-news-hit = { $name } svingar: { $damage } i skada!
arena-news-fourfold = { $name } träffar fyrdubbelt: { $damage } i skada!

arena-refusal-distance = Ett drag är 1 till { $max } rutor.
arena-refusal-off-the-map = Det draget går utanför kartan.
arena-refusal-blocked = Ett hinder står på { $cell }.
arena-refusal-past-the-battle = Draget måste sluta på { $cell }, där striden börjar.
arena-refusal-no-battle-yet = Striden har inte börjat.
arena-refusal-in-battle = Striden har redan börjat.
arena-refusal-shield-up = Skölden är redan uppe.
arena-refusal-in-tournament-battle = Striden har redan börjat.
arena-refusal-no-swing = Du kan bara svinga i en tornering.
arena-refusal-no-draws = En tornering kan inte sluta oavgjort.
arena-refusal-not-decided = Tärningen kan fortfarande avgöra striden.

arena-keys-swing = Svinga, i en tornering
arena-keys-play-out = Spela klart en strid som redan är avgjord
arena-keys-return-match = Returmatch, när partiet är slut
arena-keys-cursor = Peka på en ruta
arena-keys-move = Gå dit
arena-left = { $cells } vänster
arena-right = { $cells } höger
arena-up = { $cells } upp
arena-down = { $cells } ner
arena-underfoot = där du står
arena-position-held = har { $weapon } ({ $damage })
arena-position-life = { $life } liv
arena-position-walls = Hinder nära dig: { $cells }.
arena-position-middle = Mitten är { $cells }: { $way }.
arena-position-first = Ljuder trumpeten nu hugger { $name } först.
arena-position-reach = Inom räckhåll: { $cells }.

arena-plan-walk = Gå till { $to }
arena-plan-attack = Anfall
arena-plan-defend = Försvar
arena-plan-swing = Svinga
arena-plan-concede = Avsluta partiet

arena-why-line =
    Efter { $side ->
        [better] { $better }
       *[worse] { $worse }
    } strider du med { $own } mot { $other }, och { $first ->
        [you] du hugger
       *[they] fienden hugger
    } först{ $moral ->
        [punished] , så du förlorar
        [wins] , så du vinner
        [own-weapon] : du klarar dig bättre med { $wanted }
        [other-weapon] : du klarar dig bättre mot { $wanted }
        [first-blow] : det första hugget betyder mest
       *[none] {""}
    }.
arena-why-no-battle =
    Efter { $side ->
        [better] { $better }
       *[worse] { $worse }
    } kan ingen av riddarna tvinga fram en vinst.
arena-why-alike = { $worse } slutar på samma sätt.
arena-why-finishes = Ett anfall kan inte missa, och { $damage } i skada avgör striden.
arena-why-ahead = Du behöver { $own } anfall för att vinna och fienden { $other }. Det är din tur, så med säkra { $damage } i skada behåller du ledningen.
arena-why-sure-blow = Ett anfall kan inte missa. Fienden har sedan bara { $leaves } liv kvar, så dina nästa hugg kan avgöra.
arena-why-knockout = En sving som träffar gör { $damage } i skada och vinner direkt. Det kan inget annat drag.
arena-why-past-the-shield = Fiendens sköld halverar ett anfall men inte en sving, som gör { $damage } i skada om den träffar.
arena-why-behind = Du behöver { $own } anfall för att vinna och fienden bara { $other }, så du måste chansa. En sving gör { $damage } i skada om den träffar.
arena-why-big-blow = En sving som träffar gör { $damage } i skada, och då har fienden bara { $leaves } liv kvar. Det är värt risken.
arena-why-survives = Fiendens nästa anfall skulle göra { $unshielded } i skada och fälla dig. Bakom skölden förlorar du bara { $reply } liv.
arena-why-shield = Skölden minskar fiendens nästa anfall från { $unshielded } till { $reply }, och sedan gör ditt eget anfall { $damage } i skada.
arena-why-riposte = Skölden minskar fiendens nästa anfall från { $unshielded } till { $reply }, och din kontring gör { $damage } i skada.
arena-why-waits = Det lönar sig att vänta bakom skölden: fiendens anfall gör bara { $reply } i skada, och sedan gör ditt { $damage }.
arena-why-winds-up = Ingen sköld hjälper mot hammaren, men det är värt { $reply } liv: sedan gör ditt eget anfall { $damage } i skada.
arena-why-you = Du
arena-why-they = Fienden
arena-why-first-blow = Hugger först
arena-why-hits = Träff
arena-why-their-life = Fiendens liv
arena-why-next-attack = Ditt nästa anfall
arena-why-reply = Fiendens anfall

arena-spot-walking-into-danger = Går rakt i fällan
arena-spot-missing-wins = Missar en vinst
arena-spot-losing-the-weapons = Förlorar kampen om vapnen
arena-spot-losing-the-first-blow = Ger bort första hugget
arena-spot-swinging-too-much = Svingar för ofta
arena-spot-swinging-too-little = Svingar för sällan
arena-spot-misusing-the-shield = Använder skölden fel
arena-puzzle-blurb = Hitta vinsten på 3 drag.

arena-edit-palette = Placera på kartan
arena-edit-wall = Hinder
arena-edit-erase = Sudd
arena-edit-width = Kolumner
arena-edit-height = Rader
arena-edit-rounds = Rundor kvar
arena-edit-weapon = Vapen
arena-edit-shield = Sköld uppe
arena-edit-riposte = Nästa hugg dubbelt
arena-edit-deal = Ny karta
arena-edit-clear = Rensa
arena-edit-save = Spara som kartfil
arena-edit-saved = Kartan är sparad.
arena-map-kind = Hotseat-karta
arena-refusal-size = En karta har { $min } till { $max } rutor per sida.
arena-refusal-outside = { $cell } ligger utanför kartan. Flytta riddaren som står där.
arena-refusal-in-a-wall = På { $cell } står ett hinder, så inget annat får plats.
arena-refusal-same-cell = Båda riddarna står på { $cell }.
arena-refusal-cut-off = Hinder skiljer { $cell } från resten av kartan.
arena-refusal-twice = Det finns bara ett sådant vapen ({ $weapon }), i en hand eller på marken.
arena-refusal-daggers = Båda riddarna började med en dolk, så det finns 2 eller 3 dolkar, i hand eller på marken. Här finns { $count }.
arena-refusal-life = Spelare { $seat } ska ha från 1 till { $max } liv.
arena-refusal-before-the-battle = Tills riddarna står intill varandra har de fullt liv och ingen sköld.
arena-refusal-no-ripostes = Med de här reglerna dubblas inga hugg.
arena-refusal-rounds = Det ska vara från 0 till { $max } rundor kvar.
arena-refusal-not-an-opening = En kartfil visar början av ett parti: riddarna står isär och inte på något vapen.
